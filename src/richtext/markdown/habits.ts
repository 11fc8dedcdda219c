// What Markdown from Typora, Obsidian and chat models holds beyond the standard.
import type { Phrase } from '../../model/language.ts';

const filler =
  /^(?:alt text|alt|image|img|picture|图片|在这里插入图片描述|(?:pasted image|image|img|screenshot|截屏|截图|屏幕截图|微信图片|微信截图)[\d\s._-]+|.*\.(?:png|jpe?g|gif|webp))$/i;

/** What an editor fills in for a pasted picture is no caption, and nor is a size such as `|300`. */
export function captionIn(alt: string): string {
  const words = alt.replace(/\|\d+(?:x\d+)?$/, '');
  return filler.test(words) ? '' : words;
}

/** Tags that only align or colour what they hold. */
export const isWrapperTag = (name: string) => /^(?:center|div|p|span|font|mark|small|big)$/.test(name);

const foreignSyntax = [
  /!?\[\[[^[\]]{1,100}\]\]/, // A link to another note
  /^\[![a-z]+\]/i, // A callout
  /^\[toc\]$/i,
  /\ue200[^\ue200\ue201]{1,100}\ue201|【\d[\d:]{0,9}†[^【】]{0,100}】/, // A chat model's citation
];

/** Names syntax in a run of text that only some other program understands. */
export const foreignSyntaxIn = (text: string): Phrase[] =>
  foreignSyntax.flatMap((pattern) => {
    const found = pattern.exec(text)?.[0];
    if (!found) return [];
    return { en: `Zhihu shows ${found} just as it is typed.`, zh: `${found} 在知乎上将原样显示。` };
  });

/** A model sometimes escapes its text twice, which leaves it all on one line. */
export const escapedLineEnds = (source: string): Phrase[] =>
  source.includes('\\n\\n') && !source.trim().includes('\n')
    ? [
        {
          en: 'Zhihu shows \\n just as it is typed. Use real line ends.',
          zh: '\\n 在知乎上将原样显示，请使用真正的换行。',
        },
      ]
    : [];
