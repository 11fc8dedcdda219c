// For *.host.ts files, which run inside the extension host, while the stand-in runs in the outer process.
import { serialize } from 'node:v8';

export { eventually, until } from './eventually.ts';

/** Arguments travel as structured clones, so a RegExp survives and a function does not. */
export async function tellOuter(message) {
  const response = await fetch(process.env.ZHIHU_TEST_CONTROL, { method: 'POST', body: serialize(message) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).result;
}

/** The stand-in's members, by name or dotted path. */
export const standIn = {
  get: (member) => tellOuter({ action: 'get', member }),
  set: (member, value) => tellOuter({ action: 'set', member, value }),
  call: (member, ...args) => tellOuter({ action: 'call', member, args }),
};
