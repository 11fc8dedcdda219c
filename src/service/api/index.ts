import { accountMethods } from './account.ts';
import { libraryMethods } from './library.ts';
import type { Callable } from './method.ts';
import { readingMethods } from './reading.ts';
import { writingMethods } from './writing.ts';

/** Everything that the owner does for other processes. A breaking change here needs a new PROTOCOL. */
export const methods = { ...accountMethods, ...readingMethods, ...libraryMethods, ...writingMethods };

export type Service = Callable<typeof methods>;
