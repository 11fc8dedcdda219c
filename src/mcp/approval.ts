import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import { sha256 } from '../model/digest.ts';
import { disclaimerNames } from '../model/disclaimer.ts';
import { cancelled } from '../model/error.ts';
import type { Publication } from '../tools/definition.ts';

const capabilitiesSchema = z.object({
  elicitation: z.object({ form: z.unknown(), url: z.unknown() }).partial(),
});

function canShowForms({ server }: McpServer, { mcpReq }: ServerContext): boolean {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const declared = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
  const modes = capabilitiesSchema.safeParse(declared).data?.elicitation;
  // A client that names no mode has forms.
  return modes !== undefined && (modes.form !== undefined || modes.url === undefined);
}

function form({ action, url, question_title, disclaimer, diff, notices }: Publication) {
  const longestFence = (diff.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestFence + 1);
  const message = [
    action === 'publish'
      ? 'Publish this answer on Zhihu under your name?'
      : 'Change your public answer on Zhihu?',
    url,
    ...notices.map(({ en }) => en),
    `Disclaimer (创作声明): ${disclaimer ? disclaimerNames[disclaimer].en : 'unchanged'}`,
    // The title is a stranger's, so it too stays inside the fence.
    `${fence}diff\nQuestion: ${question_title?.replace(/\s+/g, ' ') ?? 'unknown'}\n${diff.trimEnd()}\n${fence}`,
  ].join('\n\n');
  const approve = { type: 'boolean', title: 'Make this public', default: true } as const;
  return inputRequired.elicit({ message, requestedSchema: { type: 'object', properties: { approve } } });
}

/**
 * Approval by elicitation. The first run of a tool stops at `approve` and leaves a question; the client then
 * calls again with the answer. The question's key is a hash of the publication, so an answer covers no other.
 */
export class Approval {
  question?: ReturnType<typeof inputRequired>;

  constructor(
    private readonly server: McpServer,
    private readonly request: ServerContext,
  ) {}

  approve(publication: Publication): Promise<boolean> {
    // Without forms, the tool's explicit flag and the client's own approval of the call stand.
    if (!canShowForms(this.server, this.request)) return Promise.resolve(true);
    const key = sha256(JSON.stringify(publication));
    const answer = inputResponse(this.request.mcpReq.inputResponses, key);
    if (answer.kind === 'elicit') {
      return Promise.resolve(answer.action === 'accept' && (answer.content?.approve ?? true) === true);
    }
    this.question = inputRequired({ inputRequests: { [key]: form(publication) } });
    return Promise.reject(cancelled());
  }
}
