import type * as z from 'zod';
import type { Call } from '../../model/call.ts';

export interface Method {
  input: z.ZodType;
  output: z.ZodType;
  /** Never sent again after a takeover, and an owner that is leaving finishes it first. */
  write?: true;
}

/** The methods as a caller sees them. */
export type Callable<Methods extends Record<string, Method>> = {
  [Name in keyof Methods]: (
    input: z.input<Methods[Name]['input']>,
    call?: Call,
  ) => Promise<z.output<Methods[Name]['output']>>;
};

/** The methods as the owner implements them: the input has been validated and has its defaults. */
export type Handlers<Methods extends Record<string, Method>> = {
  [Name in keyof Methods]: (
    input: z.output<Methods[Name]['input']>,
    call: Call,
  ) => Promise<z.output<Methods[Name]['output']>>;
};
