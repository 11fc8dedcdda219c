import { isMap, isNode, isScalar, stringify } from 'yaml';
import * as z from 'zod';
import { type Disclaimer, disclaimerNames, disclaimers } from '../../model/disclaimer.ts';
import { t } from '../../model/language.ts';
import { idSchema, pageUrl } from '../../model/link.ts';
import { findLink } from '../../site/links.ts';
import { FileFault } from './file-fault.ts';
import { checkSyntax, frontMatterOf, lineAt } from './front-matter.ts';
import { looksBound, MAX_HEAD_LINES } from './recognise.ts';

const KEY = 'zhihu';
const FORMAT = '1';
const FIELDS = ['format', 'title', 'question', 'answer', 'revision', 'disclaimer'];

/** What ties a Markdown file to Zhihu. With `answerId`, sending it is an edit. */
export interface Binding {
  questionId: string;
  title?: string;
  answerId?: string;
  revision?: string;
  disclaimer?: Disclaimer;
}

const fieldsSchema = z.record(z.string(), z.string());

function bindingFrom(value: unknown, refuse: (field: string, en: string, zh: string) => never): Binding {
  const all =
    fieldsSchema.safeParse(value).data ??
    refuse(
      '',
      'must hold indented lines such as "question: LINK".',
      '下应是缩进的字段，如“question: 链接”。',
    );
  const fields = new Map(Object.entries(all).filter(([, text]) => !/^(?:|~|null)$/.test(text.trim())));
  const field = (name: string) => fields.get(name)?.trim();
  if ((field('format') ?? FORMAT) !== FORMAT)
    refuse(
      'format',
      `is not ${FORMAT}. Update the extension to use this file.`,
      `不是 ${FORMAT}，请更新扩展后再使用此文件。`,
    );
  for (const name of fields.keys())
    if (!FIELDS.includes(name))
      refuse(name, `is not one of ${FIELDS.join(', ')}.`, `不是可用的字段（${FIELDS.join('、')}）。`);

  function linkIn(type: 'question' | 'answer') {
    const text = field(type);
    if (!text) return undefined;
    const link = idSchema.safeParse(text).success
      ? { type, id: text, question_id: undefined }
      : findLink(text);
    if (link && (link.type === type || link.type === 'answer')) return link;
    return refuse(
      type,
      `is not a link to a Zhihu ${type}.`,
      `不是知乎${type === 'answer' ? '回答' : '问题'}的链接。`,
    );
  }
  const [question, answer] = [linkIn('question'), linkIn('answer')];
  const questionId =
    (question?.type === 'question' ? question.id : question?.question_id) ??
    answer?.question_id ??
    refuse('question', "needs the question's link.", '需要填写问题的链接。');
  if (answer?.question_id && answer.question_id !== questionId)
    refuse('answer', 'belongs to another question.', '属于另一个问题。');

  const named = field('disclaimer')?.toLowerCase();
  const disclaimer = disclaimers.find((each) =>
    [each, disclaimerNames[each].en, disclaimerNames[each].zh].some((name) => name.toLowerCase() === named),
  );
  if (named && !disclaimer)
    refuse(
      'disclaimer',
      `must be one of ${disclaimers.join(', ')}.`,
      `只能是 ${disclaimers.join('、')} 之一。`,
    );
  return { questionId, title: field('title'), answerId: answer?.id, revision: field('revision'), disclaimer };
}

/** Undefined for a text that is not an answer file. Throws a FileFault for one that is broken. */
export function readBinding(text: string): Binding | undefined {
  const found = frontMatterOf(text);
  if (!looksBound(found ? text.slice(0, found.end) : text.split('\n', MAX_HEAD_LINES).join('\n')))
    return undefined;
  if (!found)
    throw new FileFault(
      t(
        'The front matter must open with --- on the first line, have a "zhihu:" line, and close with --- on a line of its own.',
        '文件头（front matter）必须以第一行的 --- 开始，含有“zhihu:”一行（半角冒号），并以单独一行的 --- 结束。',
      ),
    );
  checkSyntax(text, found);
  const { yaml, start } = found;
  const ours = yaml.get(KEY, true);
  return bindingFrom(isNode(ours) ? ours.toJSON() : undefined, (field, en, zh) => {
    const node = (isMap(ours) && ours.get(field, true)) || ours;
    const name = field ? `${KEY}.${field}` : KEY;
    const line = lineAt(text, start + ((isNode(node) && node.range?.[0]) || 0));
    throw new FileFault(t(`In the front matter, ${name} ${en}`, `文件头中的 ${name} ${zh}`), line);
  });
}

export const questionLink = ({ questionId }: Binding) => ({ type: 'question' as const, id: questionId });

/** What a write from this file goes to. */
export const linkOf = (binding: Binding) =>
  binding.answerId
    ? { type: 'answer' as const, id: binding.answerId, question_id: binding.questionId }
    : questionLink(binding);

function blockFor(binding: Binding): string {
  const fields = {
    format: Number(FORMAT),
    title: binding.title?.replace(/[\s\p{Cc}\uFFFD]+/gu, ' '),
    question: pageUrl(questionLink(binding)),
    answer: binding.answerId && pageUrl(linkOf(binding)),
    revision: binding.revision,
    disclaimer: binding.disclaimer,
  };
  return stringify({ [KEY]: fields }, { lineWidth: 0, blockQuote: false });
}

export const newAnswerText = (binding: Binding, body: string) => `---\n${blockFor(binding)}---\n\n${body}`;

/** The replacement that gives a text this binding. It touches only our own key, so the rest stays as typed. */
export function bindingEdit(text: string, binding: Binding): { start: number; end: number; insert: string } {
  const found = frontMatterOf(text);
  if (!found) return { start: 0, end: 0, insert: newAnswerText(binding, '') };
  checkSyntax(text, found);
  const { yaml, start, close } = found;
  if (!isMap(yaml.contents) || yaml.contents.flow)
    throw new FileFault(t('The front matter must be lines of "key: value".', '文件头必须是逐行的“键: 值”。'));
  const pair = yaml.contents.items.find(({ key }) => isScalar(key) && key.value === KEY);
  if (!pair) return { start: close, end: close, insert: blockFor(binding) };
  if (!isMap(pair.value))
    throw new FileFault(
      t(
        `The front matter uses the key "${KEY}" for something else. Rename it first.`,
        `文件头中的“${KEY}”键已另作他用，请先改名。`,
      ),
    );
  const old = text.slice(start + pair.key.range[0], start + pair.value.range[1]).trimEnd();
  const from = start + pair.key.range[0];
  return { start: from, end: from + old.length, insert: blockFor(binding).trimEnd() };
}
