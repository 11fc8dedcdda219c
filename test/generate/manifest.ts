import { existsSync, readdirSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

const isObject = (value) => typeof value === 'object' && value !== null;
const isPhrase = (value) => isObject(value) && Object.keys(value).sort().join() === 'en,zh';
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

function merge(whole, part) {
  if (whole === undefined) return part;
  if (Array.isArray(whole)) return [...whole, ...part];
  if (!isObject(whole)) throw new Error(`Two features contribute the same value: ${part}`);
  const keys = Object.keys({ ...whole, ...part });
  return Object.fromEntries(
    keys.map((key) => [key, key in part ? merge(whole[key], part[key]) : whole[key]]),
  );
}

/** Replaces each Phrase with a `%key%` that is named after its place, and collects it. */
function extractPhrases(value, place, phrases) {
  if (isPhrase(value)) {
    if (phrases.has(place)) throw new Error(`Two texts are named ${place}`);
    phrases.set(place, value);
    return `%${place}%`;
  }
  if (!isObject(value)) return value;
  const below = (name, child) => extractPhrases(child, place ? `${place}.${name}` : name, phrases);
  return Array.isArray(value)
    ? value.map((child, index) => below(child?.command ?? child?.id ?? child?.name ?? index, child))
    : Object.fromEntries(Object.entries(value).map(([key, child]) => [key, below(key, child)]));
}

/** package.json and its translations, from each `src/vscode/<feature>/manifest.ts`. */
export async function manifestFiles() {
  const parts = readdirSync(new URL('src/vscode', root))
    .map((feature) => new URL(`src/vscode/${feature}/manifest.ts`, root))
    .filter((file) => existsSync(file));
  const modules = await Promise.all(parts.map((file) => import(file.href)));
  const { configuration, ...rest } = modules.map((part) => part.contributions).reduce(merge, {});
  const phrases = new Map();
  const whole = { ...rest, configuration: { title: { en: 'Zhihu', zh: '知乎' }, properties: configuration } };
  const contributes = extractPhrases(whole, '', phrases);
  const texts = (language) =>
    Object.fromEntries([...phrases].map(([key, phrase]) => [key, phrase[language]]));
  const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  return {
    'package.json': json({ ...manifest, contributes }),
    'package.nls.json': json(texts('en')),
    'package.nls.zh-cn.json': json(texts('zh')),
  };
}
