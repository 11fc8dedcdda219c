/**
 * A feature's part of `contributes` in package.json, in VS Code's own form, except that `configuration` is a
 * plain map of settings and that any text may be a Phrase. `npm run generate` merges the parts.
 */
export type Contributions = Record<string, unknown>;

export const command = (
  id: string,
  en: string,
  zh: string,
  more: { icon?: string; enablement?: string } = {},
) => ({
  command: id,
  title: { en, zh },
  category: { en: 'Zhihu', zh: '知乎' },
  ...more,
});
