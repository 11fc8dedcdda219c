import type { Call, Log } from '../model/call.ts';
import type { Status } from '../model/status.ts';
import type { methods } from '../service/api/index.ts';
import type { Answer } from './protocol.ts';

export type MethodName = keyof typeof methods;

/** What the owner tells each process without being asked. */
export interface Listener {
  onStatus: (status: Status) => void;
  log: Log;
}

/** A way to the present owner, which may be this process. */
export interface Link {
  /** `lost`: the owner went away with the call under way. */
  call(method: MethodName, input: unknown, call: Call): Promise<Answer | 'lost'>;
  /** Resolves when this link is of no more use. */
  ended: Promise<void>;
  close(): Promise<void>;
}
