import * as z from 'zod';
import { disclaimers } from '../model/disclaimer.ts';
import { defineTool, type Tool } from './definition.ts';
import { readsZhihu } from './inputs.ts';

const handlers = () => import('./writing/handlers.ts');

const content = {
  text: z.string().describe('Markdown; pictures by URL or a path in the workspace'),
  format: z.enum(['markdown', 'text']).default('markdown'),
  base_revision: z.string().optional().describe('revision from the last call on this draft or answer'),
  disclaimer: z.enum(disclaimers).optional(),
  plain: z.boolean().default(false).describe('Only after WRITE_UNVERIFIED suggests it'),
};

const draftInput = z.object({ question_url: z.string(), ...content, publish: z.boolean().default(false) });
export type DraftInput = z.output<typeof draftInput>;

const editInput = z.object({
  answer_url: z.string(),
  ...content,
  mode: z.enum(['append', 'replace']).default('append'),
  confirm: z.boolean().default(false),
});
export type EditInput = z.output<typeof editInput>;

const writesZhihu = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

export const writingTools: Tool[] = [
  defineTool({
    name: 'zhihu_get_draft',
    title: { en: 'Get my draft', zh: '读取我的草稿' },
    description:
      "Get the user's draft or unsubmitted edit for a question as Markdown, with the revision needed to replace it. Both are null if there is none.",
    input: z.object({ question_url: z.string() }),
    annotations: readsZhihu,
    activity: ({ question_url }) => ({
      en: `Reading my draft for ${question_url}`,
      zh: `正在读取 ${question_url} 的草稿`,
    }),
    run: async ({ question_url }, context) => (await handlers()).getDraft(question_url, context),
  }),
  defineTool({
    name: 'zhihu_draft_answer',
    title: { en: 'Draft or publish an answer', zh: '保存草稿或发布回答' },
    description:
      'Save a new answer as a private draft. publish: true makes it public: only if the user asked. To replace or publish over a draft, pass its revision. Writes are limited (3 an hour by default).',
    input: draftInput,
    annotations: writesZhihu,
    activity: ({ question_url, publish }) =>
      publish
        ? { en: `Publishing an answer to ${question_url}`, zh: `正在向 ${question_url} 发布回答` }
        : { en: `Saving a draft for ${question_url}`, zh: `正在为 ${question_url} 保存草稿` },
    run: async (input, context) => (await handlers()).draftAnswer(input, context),
  }),
  defineTool({
    name: 'zhihu_edit_answer',
    title: { en: 'Edit my answer', zh: '修改我的回答' },
    description:
      "Append to or replace the user's own published answer. Without confirm it only previews: show the user the diff, then repeat with confirm: true and the revision. A backup is saved first.",
    input: editInput,
    annotations: writesZhihu,
    activity: ({ answer_url, confirm }) =>
      confirm
        ? { en: `Editing ${answer_url}`, zh: `正在修改 ${answer_url}` }
        : { en: `Previewing an edit of ${answer_url}`, zh: `正在预览对 ${answer_url} 的修改` },
    run: async (input, context) =>
      (await handlers())[input.confirm ? 'confirmEdit' : 'previewEdit'](input, context),
  }),
];
