import type { Contributions } from '../contributions.ts';

export const contributions: Contributions = {};
