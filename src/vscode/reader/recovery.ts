import type { Status } from '../../model/status.ts';
import type { Load } from './load.ts';

/** A tab left open must not knock on a closed door after every cool-down. */
const MAX_REFUSALS = 3;

/** Whether this change of status has removed what made the load fail. */
export function isUnblocked(
  { failure, failures }: Pick<Load, 'failure' | 'failures'>,
  before: Status,
  now: Status,
): boolean {
  if (now.hold) return false;
  const signedIn = now.login === 'signed_in' && before.login !== 'signed_in';
  const holdEnded = before.hold !== null && failures < MAX_REFUSALS;
  switch (failure?.error) {
    case 'NOT_LOGGED_IN':
      return signedIn;
    case 'ANTI_CRAWLER':
    case 'RATE_LIMITED':
      return signedIn || holdEnded;
    default:
      return false;
  }
}
