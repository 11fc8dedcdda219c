import type { Selection } from '../../../webview/reader/messages.ts';
import type { Content } from '../../model/content.ts';
import { t } from '../../model/language.ts';
import { escapeMarkdown } from '../../richtext/escape.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { toMarkdown } from '../../richtext/to-markdown.ts';
import { known } from './facts.ts';

export const selectedMarkdown = ({ html }: Selection) => toMarkdown(fromHtml(html)).trim();

/** A Markdown quotation that ends with who wrote it and where. */
export function quoteWithSource(
  selection: Selection,
  url: string,
  content?: Pick<Content, 'title' | 'author'>,
): string {
  const { speaker } = selection;
  const name = escapeMarkdown(speaker ?? content?.author?.name ?? '');
  const place = content?.title ? `[${escapeMarkdown(content.title)}](${url})` : `<${url}>`;
  const source = known(name, speaker ? t(`in a comment on ${place}`, `评论于 ${place}`) : place).join(
    t(', ', '，'),
  );
  const lines = [...selectedMarkdown(selection).split('\n'), '', `${t('— ', '——')}${source}`];
  return lines.map((line) => (line ? `> ${line}\n` : '>\n')).join('');
}
