import type { Log } from '../model/call.ts';
import type { Status } from '../model/status.ts';
import { ProfileNotes } from '../store/profile-notes.ts';
import type { Settings } from '../store/settings.ts';
import { createAccount } from './account/index.ts';
import type { methods } from './api/index.ts';
import type { Handlers } from './api/method.ts';
import { writingMethods } from './api/writing.ts';
import { BrowserKeeper } from './browser-keeper.ts';
import type { ServiceContext } from './context.ts';
import { BrowserGateway } from './gateway.ts';
import { LoginState } from './login-state.ts';
import { Pace } from './pace/pace.ts';
import { Queue } from './pace/queue.ts';
import { Traffic } from './traffic.ts';

type AllHandlers = Handlers<typeof methods>;

export interface OwnedService {
  /** The handlers, of which at least `method` is present. Each group is loaded on its first call. */
  handlersFor(method: keyof AllHandlers): Promise<Partial<AllHandlers>>;
  status(): Status;
  /** The limits have changed. */
  reconsider(): void;
  close(): Promise<void>;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Everything that exists once for each home folder. It starts no browser and sends no request. */
export function createService(
  settings: () => Settings,
  onStatus: (status: Status) => void,
  log: Log,
): OwnedService {
  const changed = () => onStatus(status());
  const notes = new ProfileNotes(settings().profileDir);
  const pace = new Pace(settings);
  const queue = new Queue(pace, changed);
  const login = new LoginState(settings().profileDir, notes, changed);
  const traffic = new Traffic(pace, queue, login, changed, log);
  const browser = new BrowserKeeper(settings, notes, log);
  const status = (): Status => ({ ...login.status, waiting_until: queue.waitingUntil, hold: traffic.hold });

  const parts = { settings, browser, queue, traffic, login };
  const gateway = new BrowserGateway(parts);
  const account = createAccount(parts, gateway, status);
  const onAccountChange = (listener: () => void) => login.onAccountChange(listener);
  const context: ServiceContext = { gateway, settings, me: account.me, onAccountChange, log };

  let flushLibrary: (() => Promise<void>) | undefined;
  const reading = once(async () => {
    const [{ createReading }, { createLibrary }] = await Promise.all([
      import('./reading/index.ts'),
      import('./library/index.ts'),
    ]);
    const { flush, ...handlers } = createLibrary(context, createReading(context));
    flushLibrary = flush;
    return handlers;
  });
  const writing = once(async () => {
    const [{ createWriting }, reads] = await Promise.all([import('./writing/index.ts'), reading()]);
    return createWriting(context, { forget: (link) => reads.forget({ link }, {}) });
  });

  return {
    handlersFor: async (method) =>
      method in account.handlers ? account.handlers : method in writingMethods ? writing() : reading(),
    status,
    reconsider: () => queue.advance(),
    async close() {
      traffic.stop();
      await Promise.all([browser.end(), flushLibrary?.()]);
    },
  };
}
