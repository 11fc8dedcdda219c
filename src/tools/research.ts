import * as z from 'zod';
import { DEFAULT_MODEL, zhidaModels } from '../model/zhida.ts';
import { defineTool, type Tool } from './definition.ts';
import { cursor, limit, readsZhihu } from './inputs.ts';

const handlers = () => import('./research-handlers.ts');

const searchInput = z.object({
  query: z.string().trim().min(1).max(500),
  scope: z.enum(['zhihu', 'official', 'web', 'library']).default('zhihu'),
  cursor,
  limit,
});
export type SearchInput = z.output<typeof searchInput>;

const askInput = z.object({
  question: z.string().trim().min(1),
  model: z.enum(zhidaModels).default(DEFAULT_MODEL),
  history: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() })).optional(),
});
export type AskInput = z.output<typeof askInput>;

const text = z.string().optional();
const draftInput = z.object({
  title: z.string().trim().min(1).max(500),
  authors: z.union([z.array(z.string()), z.string()]).optional(),
  venue: text,
  year: z.union([z.string(), z.number()]).optional(),
  doi: text,
  arxiv_id: text,
  url: text,
  abstract: text,
  translate: z.boolean().default(true),
});
export type DraftInput = z.output<typeof draftInput>;

const spendsChat = { ...readsZhihu, idempotentHint: false };

export const researchTools: Tool[] = [
  defineTool({
    name: 'zhihu_search',
    title: { en: 'Search Zhihu', zh: '搜索知乎' },
    description:
      "Search. Scopes: zhihu (the site; official when signed out), official and web (Zhihu's open platform; need an Access Secret), library (what the user has read; offline). Read a result with zhihu_read_discussion.",
    input: searchInput,
    annotations: readsZhihu,
    activity: ({ query }) => ({ en: `Searching for ${query}`, zh: `正在搜索 ${query}` }),
    run: async (input, context) => (await handlers()).search(input, context),
  }),
  defineTool({
    name: 'zhihu_ask',
    title: { en: 'Ask Zhida', zh: '询问知乎直答' },
    description:
      "Ask Zhida (知乎直答), Zhihu's AI. Needs an Access Secret. Each call spends one of as few as 2 daily chats: call only when the user asks for it, and never retry.",
    input: askInput,
    annotations: spendsChat,
    activity: ({ model }) => ({ en: `Asking ${model}`, zh: `正在询问 ${model}` }),
    run: async (input, context) => (await handlers()).askZhida(input, context),
  }),
  defineTool({
    name: 'zhihu_question_draft',
    title: { en: 'Draft a Question About a Paper', zh: '起草关于论文的提问' },
    description:
      'Draft the title and body of a Zhihu question about a paper. Posts nothing. With an Access Secret, translating a non-Chinese title spends one Zhida chat; translate: false avoids that.',
    input: draftInput,
    annotations: spendsChat,
    activity: ({ title }) => ({
      en: `Drafting a question about ${title}`,
      zh: `正在起草关于 ${title} 的提问`,
    }),
    run: async (input, context) => (await handlers()).draftQuestion(input, context),
  }),
];
