import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { QUOTED } from '../tools/results.ts';

const asked = (...lines: string[]) => ({
  messages: [{ role: 'user', content: { type: 'text', text: [...lines, QUOTED].join('\n') } } as const],
});

export function servePrompts(mcp: McpServer): void {
  mcp.registerPrompt(
    'summarise_discussion',
    {
      title: 'Summarise a Zhihu discussion',
      description: 'The main claims, the objections and what was left unread.',
      argsSchema: z.object({ url: z.string().describe('Link to an answer, article, pin or question') }),
    },
    ({ url }) =>
      asked(
        `Summarise the Zhihu discussion at ${url}`,
        'Read it with zhihu_read_discussion, and go on by its cursor only if the summary needs more.',
        "Give the main claims, the strongest objections and the author's replies, each with who said it and a link.",
        'End with how much of the discussion you read. Write in the language that I use.',
      ),
  );

  mcp.registerPrompt(
    'draft_answer',
    {
      title: 'Draft a Zhihu answer',
      description: 'Writes an answer from your notes and saves it as a private draft.',
      argsSchema: z.object({
        question_url: z.string().describe('Link to the question'),
        notes: z.string().optional().describe('What you want to say'),
      }),
    },
    ({ question_url, notes }) =>
      asked(
        `Help me answer the Zhihu question at ${question_url}`,
        notes ? `My notes: ${notes}` : 'Ask me first what I want to say.',
        'Read the top answers with zhihu_read_discussion, so that mine adds something, and my draft with zhihu_get_draft.',
        "Write in Markdown, in the question's language. Invent no facts, sources or personal experience.",
        'Show me the text. When I agree, save it with zhihu_draft_answer, and ask whether to set disclaimer to ai_creation.',
        'Do not publish unless I say so.',
      ),
  );
}
