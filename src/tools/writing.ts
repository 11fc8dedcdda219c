import type { Tool } from './definition.ts';

export const writingTools: Tool[] = [];
