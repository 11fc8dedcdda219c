import * as z from 'zod';
import { ZhihuError } from '../model/error.ts';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const bare = (schema: unknown): unknown =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? bare(schema.unwrap()) : schema;

const isBlank = (value: unknown) => typeof value === 'string' && value.trim() === '';

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function numberAsText(name: string, value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  // As a number, the arXiv id 1706.03760 has lost its last digit.
  const cause = Number.isInteger(value) ? 'is too big to be exact' : 'may have lost zeros at its end';
  throw new ZhihuError('INVALID_PARAM', `${name}: the number ${cause}, so it may be the wrong id.`, {
    hint: `Send ${name} as a string, in quotes.`,
  });
}

/** Gives a value the type that its field wants, where the meaning is beyond doubt. */
function retype(name: string, value: unknown, schema: unknown): unknown {
  if (schema instanceof z.ZodString) return typeof value === 'number' ? numberAsText(name, value) : value;
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (schema instanceof z.ZodEnum) return schema.options.find((option) => option === word) ?? value;
  if (schema instanceof z.ZodNumber || schema instanceof z.ZodBoolean) return fromJson(word);
  return schema instanceof z.ZodArray ? fromJson(value) : value;
}

/** Validates a tool's input as models really send it: null or "" for a field left out, "10" for 10. */
export function parseInput<Input extends z.ZodObject>(input: Input, raw: unknown): z.output<Input> {
  const fields = new Map<string, z.core.$ZodType>(Object.entries(input.shape));
  const hint = `Correct the input. Its fields are: ${[...fields.keys()].join(', ') || 'none'}.`;
  const refuse = (message: string) => new ZhihuError('INVALID_PARAM', message, { hint });

  const sent = raw ?? {};
  if (!isRecord(sent)) throw refuse('The input must be an object.');
  const given: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(sent)) {
    const schema = fields.get(name);
    // Some clients invent a field for a tool that has none.
    if (value === null || value === undefined || fields.size === 0) continue;
    if (!schema) throw refuse(`There is no field named ${JSON.stringify(name.slice(0, 50))}.`);
    if (isBlank(value) && z.safeParse(schema, undefined).success) continue;
    given[name] = retype(name, value, bare(schema));
  }

  const result = input.safeParse(given, {
    error: (issue) => (issue.input === undefined ? 'Required' : undefined),
  });
  if (result.success) return result.data;
  throw refuse(result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}
