import { messageOf, ZhihuError } from '../model/error.ts';

/** The browser or the tab went away under a request. A read can be sent again. */
export class BrowserLost extends ZhihuError {
  constructor(cause: string) {
    super('BROWSER_ERROR', `The browser ${cause}.`, { hint: 'Try again: it restarts by itself.' });
  }
}

export const timedOut = (ms: number) =>
  new ZhihuError('NETWORK_ERROR', `Zhihu did not answer within ${ms / 1000} s.`);

/** Playwright's messages end in a call log, which is of no use to a user. */
export function fromPlaywright(error: unknown, timeoutMs: number): Error {
  if (error instanceof ZhihuError || (error instanceof Error && error.name === 'AbortError')) return error;
  const [line = ''] = messageOf(error).split('\n');
  const networkFault = /net::(ERR_\w+)/.exec(line)?.[1];
  if (/has been closed|crashed|context was destroyed|frame was detached|Target closed/i.test(line)) {
    return new BrowserLost('closed or crashed');
  }
  if (networkFault) return new ZhihuError('NETWORK_ERROR', `Zhihu could not be reached (${networkFault}).`);
  if (error instanceof Error && error.name === 'TimeoutError') return timedOut(timeoutMs);
  return new ZhihuError('BROWSER_ERROR', line.slice(0, 300));
}
