import { type Document, parseDocument } from 'yaml';
import { t } from '../../model/language.ts';
import { FileFault } from './file-fault.ts';
import { looksBound, MAX_HEAD_LINES } from './recognise.ts';

interface FrontMatter {
  yaml: Document.Parsed;
  /** Offsets in the text: of the YAML, of the closing line, and of the body. */
  start: number;
  close: number;
  end: number;
}

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

const fenced = new RegExp(
  String.raw`^(\uFEFF?---[ \t]*\r?\n)((?:[^\n]*\n){0,${MAX_HEAD_LINES}}?)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)`,
);

/** Prose between two rules is not front matter. */
export function frontMatterOf(text: string): FrontMatter | undefined {
  const [whole, opening = '', source = ''] = fenced.exec(text) ?? [];
  const firstField = source.split('\n').find((line) => line.trim() && !line.startsWith('#')) ?? '';
  if (!whole || !(looksBound(whole) || /^[^\s:]+ *:(?:\s|$)/.test(firstField))) return undefined;
  // Every value is read as text, so that a 19-digit id stays whole.
  const yaml = parseDocument(source, { schema: 'failsafe', prettyErrors: false });
  return { yaml, start: opening.length, close: opening.length + source.length, end: whole.length };
}

export function checkSyntax(text: string, { yaml, start }: FrontMatter): void {
  const [error] = yaml.errors;
  if (!error) return;
  const line = lineAt(text, start + error.pos[0]);
  const message = t(
    `The front matter is not valid YAML at line ${line}: ${error.message}.`,
    `文件头（front matter）第 ${line} 行不是有效的 YAML：${error.message}。`,
  );
  throw new FileFault(message, line);
}

export const frontMatterText = (text: string) => text.slice(0, frontMatterOf(text)?.end ?? 0);

/** The text with its front matter blanked, so that lines keep their numbers and none of it can be published. */
export function bodyOf(text: string): string {
  const head = frontMatterText(text);
  return head.replace(/[^\n]/g, '') + text.slice(head.length);
}
