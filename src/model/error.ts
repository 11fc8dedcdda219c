import * as z from 'zod';

const defaultHints = {
  NOT_LOGGED_IN: 'Sign in with zhihu_login, `zhihu-mcp login` or "Zhihu: Sign In", then try again.',
  ANTI_CRAWLER:
    'Open the browser window with zhihu_login or "Zhihu: Show Browser Window" and do what Zhihu asks.',
  NOT_FOUND: 'Check the link. The item may have been deleted.',
  RATE_LIMITED: 'Wait for retry_after_ms, then try again.',
  INVALID_URL: 'Give a zhihu.com link, such as https://www.zhihu.com/question/1/answer/2.',
  INVALID_PARAM: 'Correct the input and try again.',
  PARSE_ERROR: 'Zhihu may have changed. Run `zhihu-mcp doctor --live` and report its output.',
  BROWSER_ERROR: 'Run `zhihu-mcp doctor` to check the set-up.',
  LOGIN_TIMEOUT: 'Sign in again, and scan the QR code with the Zhihu app.',
  NETWORK_ERROR: 'Check the connection and proxy, then try again.',
  SERVICE_ERROR: 'Try again later.',
  CANCELLED: 'Call again if it is still wanted.',
  DRAFT_EXISTS: 'Read the draft with zhihu_get_draft, and pass its revision as base_revision to replace it.',
  ALREADY_ANSWERED: 'Edit the existing answer with zhihu_edit_answer.',
  NOT_OWNER: 'Only your own answers can be edited. Check the link and the signed-in account.',
  CONFLICT: 'Preview again to see the current text, and pass the new revision as base_revision.',
  WRITE_UNVERIFIED: 'Check the answer on Zhihu before writing again.',
  NO_SECRET:
    'Get an Access Secret at https://developer.zhihu.com, then run "Zhihu: Set Access Secret" or set ZHIHU_ACCESS_SECRET.',
  BAD_SECRET: 'Check the Access Secret at https://developer.zhihu.com, and the system clock.',
  QUOTA_EXCEEDED: 'Wait until the daily quota renews.',
};

export type ErrorCode = keyof typeof defaultHints;

export const failureSchema = z.object({
  ok: z.literal(false),
  error: z.enum(Object.keys(defaultHints) as ErrorCode[]),
  message: z.string(),
  hint: z.string(),
  retry_after_ms: z.number().optional(),
  /** A next step that the code alone does not imply, for fronts that can offer a button. */
  action: z.enum(['install_browser']).optional(),
});
export type Failure = z.infer<typeof failureSchema>;

type Details = Partial<Pick<Failure, 'hint' | 'retry_after_ms' | 'action'>>;

/** The one error that users and agents see. `message` names the cause; `hint` says what to do next. */
export class ZhihuError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export const hasCode = (error: unknown, ...codes: ErrorCode[]): error is ZhihuError =>
  error instanceof ZhihuError && codes.includes(error.code);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const cancelled = () => new ZhihuError('CANCELLED', 'The request was cancelled.');

export function toFailure(thrown: unknown): Failure {
  const { code, message, details } = asZhihuError(thrown);
  return { ok: false, error: code, message, ...details, hint: details.hint ?? defaultHints[code] };
}

export function fromFailure({ ok, error, message, ...details }: Failure): ZhihuError {
  return new ZhihuError(error, message, details);
}

function asZhihuError(thrown: unknown): ZhihuError {
  if (thrown instanceof ZhihuError) return thrown;
  if (thrown instanceof Error && thrown.name === 'AbortError') return cancelled();
  return new ZhihuError('SERVICE_ERROR', messageOf(thrown), {
    hint: 'Run `zhihu-mcp doctor` to check the set-up.',
  });
}
