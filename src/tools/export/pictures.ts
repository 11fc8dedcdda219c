import type { Call } from '../../model/call.ts';
import { sha256 } from '../../model/digest.ts';
import { hasCode } from '../../model/error.ts';
import type { Service } from '../../service/api/index.ts';
import { isPictureUrl } from '../../site/origins.ts';
import type { Folder } from './folder.ts';

export const PICTURES = 'assets';

const AT_ONCE = 4;
/** Past this many failures in one item, the network is the likely cause and the rest are not tried. */
const MAX_FAILURES = 8;

/** SVG is left out: it can hold scripts. */
const extensionOf = (type: string) =>
  /^image\/(png|jpeg|gif|webp|avif|bmp)\b/i.exec(type)?.[1]?.toLowerCase();

/** The host and the query vary between reads of the same picture. */
const stemOf = (url: string) => sha256(new URL(url).pathname, 16);

async function savePicture(zhihu: Service, folder: Folder, url: string, call: Call) {
  const stem = stemOf(url);
  const present = await folder.find((name) => name.replace(/\.[a-z]+$/, '') === stem);
  if (present) return present;
  const picture = await zhihu.picture({ url }, call).catch((error: unknown) => {
    if (hasCode(error, 'CANCELLED')) throw error;
  });
  const extension = picture && extensionOf(picture.type);
  if (!extension) return undefined;
  const name = `${stem}.${extension.replace('jpeg', 'jpg')}`;
  await folder.write(name, Buffer.from(picture.base64, 'base64'));
  return name;
}

/** Saves the pictures that are on Zhihu's hosts. One that fails, or is elsewhere, stays a link. */
export async function savePictures(zhihu: Service, folder: Folder, urls: string[], call: Call) {
  const wanted = [...new Set(urls)].filter(isPictureUrl);
  const queue = wanted.values();
  const paths = new Map<string, string>();
  let failures = 0;
  async function work() {
    for (const url of queue) {
      const name = await savePicture(zhihu, folder, url, call);
      if (name) paths.set(url, `${PICTURES}/${name}`);
      else if (++failures >= MAX_FAILURES) return;
    }
  }
  // A failure waits for the other downloads, so that nothing is written after the export has ended.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return { paths, missing: wanted.length - paths.size };
}
