import * as z from 'zod';
import { accountTools } from './account.ts';
import type { Tool } from './definition.ts';
import { readingTools } from './reading.ts';
import { researchTools } from './research.ts';
import { writingTools } from './writing.ts';

export const tools: Tool[] = [...accountTools, ...readingTools, ...writingTools, ...researchTools];

export const findTool = (name: string) => tools.find((tool) => tool.name === name);

/** A tool's input as JSON Schema, without the parts that cost tokens and tell a model nothing. */
export function inputSchemaOf(tool: Tool) {
  const { $schema, ...schema } = z.toJSONSchema(tool.input, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return schema;
}
