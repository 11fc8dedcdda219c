import type * as z from 'zod';
import type { Call } from '../model/call.ts';
import type { Disclaimer } from '../model/disclaimer.ts';
import type { Phrase } from '../model/language.ts';
import type { Service } from '../service/api/index.ts';
import type { Settings } from '../store/settings.ts';

/** Something about to become public. An approval covers exactly these values. */
export interface Publication {
  action: 'publish' | 'edit';
  url: string;
  question_title: string | null;
  /** Zhihu's HTML: what is public now (empty for a new answer), and what will be. */
  current_html: string;
  next_html: string;
  /** A unified diff of the two as Markdown. */
  diff: string;
  revision: string | null;
  disclaimer: Disclaimer | undefined;
  /** What the diff does not show, such as an unsubmitted edit that would be discarded. */
  notices: Phrase[];
}

/** All that a tool may use. Each front supplies it, and a tool never sees the transport. */
export interface ToolContext {
  zhihu: Service;
  call: Call;
  /** Aborted when the front shuts down. It ends any work that outlives its call. */
  closing?: AbortSignal;
  settings: Settings;
  /** The open platform's Access Secret, if the user has given one. */
  secret(): Promise<string | undefined>;
  /** The caller's workspace or working folders. A tool's text can attach pictures from these alone. */
  folders: string[];
  /** Asks a person, and resolves false if they decline. The tool may be run again from the top to get the answer. */
  approve(publication: Publication): Promise<boolean>;
}

/** Fields to send beside `ok: true`, or Markdown to send as it is. */
export type ToolResult = { fields: Record<string, unknown>; png?: string } | { markdown: string };

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: `zhihu_${string}`;
  title: Phrase;
  /** For a model: when to use the tool, and what to call next. */
  description: string;
  input: Input;
  annotations: {
    readOnlyHint: boolean;
    destructiveHint: boolean;
    idempotentHint: boolean;
    openWorldHint: boolean;
  };
  /** Plain text that names the target, shown while the tool runs. */
  activity(input: z.output<Input>): Phrase;
  /** Loads what it needs with `import()`, so that listing the tools stays quick. */
  run(input: z.output<Input>, context: ToolContext): Promise<ToolResult>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool => tool;
