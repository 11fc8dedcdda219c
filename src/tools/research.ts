import type { Tool } from './definition.ts';

export const researchTools: Tool[] = [];
