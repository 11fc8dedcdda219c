import type { Method } from './method.ts';

export const writingMethods = {} satisfies Record<string, Method>;
