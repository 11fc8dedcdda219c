import type { Settings } from '../store/settings.ts';
import type { BrowserKeeper } from './browser-keeper.ts';
import type { LoginState } from './login-state.ts';
import type { Queue } from './pace/queue.ts';
import type { Traffic } from './traffic.ts';

/** What the gateway and the account are built from. Other use cases see only the gateway. */
export interface Parts {
  settings: () => Settings;
  browser: BrowserKeeper;
  queue: Queue;
  traffic: Traffic;
  login: LoginState;
}
