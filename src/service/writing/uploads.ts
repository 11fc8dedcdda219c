import path from 'node:path';
import { mapPictures, pictureNodesOf } from '../../richtext/pictures.ts';
import type { Tree } from '../../richtext/tree.ts';
import { RecentValues } from '../../store/recent-values.ts';
import type { LocalPicture } from './plan.ts';

/** Begins the address of a picture that has not been uploaded yet. HTML keeps only web addresses. */
export const LOCAL_PICTURE = 'https://local.invalid/';

/** A preview's Markdown, with each picture that is not yet uploaded named by its own path. */
export const withLocalPaths = (markdown: string) => markdown.replaceAll(`](${LOCAL_PICTURE}`, '](');

/** Where a text's local pictures are on Zhihu, remembered by their bytes so that none is uploaded twice. */
export class Uploads {
  private readonly known: RecentValues;

  constructor(
    home: string,
    private readonly account: string | null,
    readonly pictures: Map<string, LocalPicture>,
  ) {
    this.known = new RecentValues(path.join(home, 'uploaded-pictures.json'));
  }

  addressOf(picture: LocalPicture): string | undefined {
    return this.known.get(`${this.account} ${picture.hash}`);
  }

  note(picture: LocalPicture, address: string | null): void {
    this.known.set(`${this.account} ${picture.hash}`, address);
  }

  /** Gives each local picture its address on Zhihu, or else one that `pictureAt` knows or, `byPath`, a person does. */
  resolve(tree: Tree, { byPath = false } = {}): Tree {
    return mapPictures(tree, (src) => {
      const picture = this.pictures.get(src);
      if (!picture) return src;
      return (
        this.addressOf(picture) ?? LOCAL_PICTURE + (byPath && !src.startsWith('data:') ? src : picture.hash)
      );
    });
  }

  pictureAt(address: string): LocalPicture | undefined {
    return [...this.pictures.values()].find(({ hash }) => address === LOCAL_PICTURE + hash);
  }

  /** Zhihu moves pictures. `stored` has been found to match `meant`, so theirs pair up in order. */
  follow(meant: Tree, stored: Tree): void {
    const [before, after] = [pictureNodesOf(meant), pictureNodesOf(stored)];
    if (before.length !== after.length) return;
    before.forEach(({ src }, index) => {
      const [picture, address] = [this.pictures.get(src), after[index]?.src];
      if (picture && address && address !== this.addressOf(picture)) this.note(picture, address);
    });
  }
}

type Piece = { html: string; picture?: undefined } | { picture: LocalPicture; tag: string; address: string };

/** Cuts the HTML of a resolved text at each picture that is still to be uploaded. */
export function splitAtUploads(html: string, uploads: Uploads): Piece[] {
  return html
    .split(/(<img\b[^<>]*\ssrc="https:\/\/local\.invalid\/[^<>]*>)/)
    .flatMap((part, index): Piece[] => {
      const address = (index % 2 === 1 && /\ssrc="([^"]*)"/.exec(part)?.[1]) || '';
      const picture = uploads.pictureAt(address);
      return picture ? [{ picture, tag: part, address }] : part ? [{ html: part }] : [];
    });
}
