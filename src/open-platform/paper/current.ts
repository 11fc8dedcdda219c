import { ZhihuError } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { oneLine } from '../../model/text.ts';
import { MAX_TITLE_CHARS, type Paper } from './paper.ts';

/** What the editor shows. */
interface Place {
  path: string;
  languageId: string;
  text: string;
  offset: number;
  selection: string;
}

/** Undoes what copying from a PDF adds: ligatures such as ﬁ, soft hyphens and line breaks. */
export function paperTitled(text: string): Paper | undefined {
  const title = oneLine(
    text
      .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(/\u00AD\s*|\u200B/g, ''),
  );
  return title && title.length <= MAX_TITLE_CHARS ? { title } : undefined;
}

/**
 * In a .bib file, the entry at the cursor. Elsewhere a selection wins, being the plainer sign of what is
 * meant, and then the document's own title. Each parser loads only for its kind of file.
 */
async function read({ path, languageId, text, offset, selection }: Place): Promise<Paper | undefined> {
  const is = (language: RegExp, extension: RegExp) => language.test(languageId) || extension.test(path);
  const selected = paperTitled(selection);
  if (is(/^bibtex$/, /\.bib$/i) || (languageId === 'plaintext' && /^\s*@[a-z]+\s*\{/i.test(text)))
    return (await import('./bibtex.ts')).bibtexPaper(text, offset) ?? selected;
  if (selected) return selected;
  if (is(/^(la)?tex$/, /\.(tex|ltx)$/i)) return (await import('./latex.ts')).latexPaper(text);
  if (is(/^markdown$/, /\.(md|mdx|markdown|qmd|rmd)$/i))
    return (await import('./markdown.ts')).markdownPaper(text);
  return undefined;
}

export async function paperAt(place: Place): Promise<Paper | undefined> {
  const paper = await read(place);
  if (!JSON.stringify(paper ?? '').includes('\uFFFD')) return paper;
  const message = t(
    'The paper has unreadable characters (\uFFFD). Its file may be open in the wrong encoding: run "Change File Encoding" and reopen it.',
    '论文信息中有无法解码的字符（\uFFFD），文件可能以错误的编码打开：请运行“更改文件编码”后重新打开。',
  );
  throw new ZhihuError('INVALID_PARAM', message);
}
