import type { ServerContext } from '@modelcontextprotocol/server';
import type { Progress } from '../model/call.ts';

/** Clients give up on a call that is silent for a minute, and a sign-in can take three. */
const REPEAT_MS = 10_000;

/** Sends a call's progress to a client that asked for it, until `stop`. */
export function reportProgress({ mcpReq }: ServerContext, firstMessage: string) {
  const progressToken = mcpReq._meta?.progressToken;
  let message = firstMessage;
  let progress = 0;
  let stopped = false;

  function send(): void {
    if (progressToken === undefined || stopped) return;
    const params = { progressToken, progress: ++progress, message };
    // The client may have gone, and the call's own result will meet the same end.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  }
  const repeat = setInterval(send, REPEAT_MS);

  return {
    onProgress: (heard: Progress) => {
      message = heard.message.en;
      send();
    },
    stop: () => {
      stopped = true;
      clearInterval(repeat);
    },
  };
}
