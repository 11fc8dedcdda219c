import type { Status } from '../model/status.ts';
import type { Service } from '../service/api/index.ts';

/** What a front holds. The same calls work whether this process owns the browser or another does. */
export interface Zhihu extends Service {
  /** Reports the status now and on every change, across takeovers. Returns a function that stops it. */
  watch(listener: (status: Status) => void): () => void;
  /** Leaves. An owner first finishes any write or sign-in, then closes the browser. */
  close(): Promise<void>;
}
