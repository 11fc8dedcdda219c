import type { Problem } from '../../../webview/shared/messages.ts';
import type { Failure } from '../../model/error.ts';
import { failureText } from '../../model/failure-text.ts';

/** A failure for a page's ErrorState. The command behind its button stays with the host. */
export function problemOf(failure: Failure): Problem {
  const { title, advice, action } = failureText(failure);
  const saysItAll = failure.error === 'NOT_LOGGED_IN';
  return { title, advice, action: action?.label, detail: saysItAll ? undefined : failure.message };
}
