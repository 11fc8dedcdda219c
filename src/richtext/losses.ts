import type { Phrase } from '../model/language.ts';

/** What Zhihu cannot hold, and what becomes of it. */
export const losses = {
  heading: {
    en: 'Zhihu has two levels of heading, so this one becomes a bold paragraph.',
    zh: '知乎只有两级标题，此标题将变为加粗段落。',
  },
  strike: {
    en: 'Zhihu has no strikethrough, so this shows as ordinary text.',
    zh: '知乎不支持删除线，将显示为普通文字。',
  },
  script: {
    en: 'Zhihu has no superscript or subscript outside formulas, so this shows as ordinary text.',
    zh: '知乎不支持公式之外的上下标，将显示为普通文字。',
  },
  nestedQuote: {
    en: 'Zhihu has no nested quotes, so they become one.',
    zh: '知乎不支持嵌套引用，将合并为一层。',
  },
  inQuote: {
    en: 'A quote on Zhihu holds only lines of text, so this becomes lines or moves outside it.',
    zh: '知乎的引用只能包含文字，此内容将变为文字行或移到引用之外。',
  },
  inList: {
    en: 'A list item on Zhihu holds only text, so this moves outside the list.',
    zh: '知乎的列表项只能包含文字，此内容将移到列表之外。',
  },
  start: {
    en: 'Lists on Zhihu start at 1, so these numbers become typed text.',
    zh: '知乎的列表总从 1 开始，这些序号将变为普通文字。',
  },
  cell: {
    en: 'Table cells on Zhihu hold only plain text, so formulas, links, notes and styles here become text.',
    zh: '知乎的表格只能包含纯文本，此处的公式、链接、脚注和样式将变为文字。',
  },
  cellPicture: {
    en: 'Table cells on Zhihu hold no pictures, so this one moves below the table.',
    zh: '知乎的表格不能包含图片，此图片将移到表格下方。',
  },
  pictureLink: {
    en: 'A picture on Zhihu cannot be a link, so the link follows it.',
    zh: '知乎的图片不能带链接，链接将放在图片之后。',
  },
  caption: {
    en: 'Zhihu allows 140 characters in a caption, so this one becomes a paragraph.',
    zh: '知乎的图注最多 140 字，此图注将变为段落。',
  },
  macro: {
    en: 'Zhihu may not understand \\newcommand in a formula.',
    zh: '知乎的公式可能不支持 \\newcommand。',
  },
} satisfies Record<string, Phrase>;
