import * as z from 'zod';
import { cancelled, hasCode, ZhihuError } from '../model/error.ts';
import type { Access } from './access.ts';
import { notUnderstood, refusalIn } from './refusals.ts';
import { jsonOf, send } from './transport.ts';

const MAX_BYTES = 4 * 2 ** 20;

const successSchema = z.object({ Code: z.literal(0), Data: z.unknown() });

/** The `Data` of a GET endpoint. */
export async function getData<Data>(
  access: Access,
  endpoint: string,
  schema: z.ZodType<Data>,
  signal?: AbortSignal,
): Promise<Data> {
  const path = `/api/v1/${endpoint}`;
  const reply = await send(access, { path, silenceMs: access.navTimeoutMs, maxBytes: MAX_BYTES, signal });
  const body = await jsonOf(reply, access.secret);
  const refusal = refusalIn(body, reply.status, reply.retryAfterMs);
  if (refusal) throw refusal;
  const data = schema.safeParse(successSchema.safeParse(body).data?.Data);
  if (!data.success) throw notUnderstood();
  return data.data;
}

const allowanceSchema = z
  .object({
    APIID: z.string(),
    TotalQuota: z.number(),
    RemainingQuota: z.number(),
  })
  .transform((row) => ({
    id: row.APIID,
    total: row.TotalQuota,
    remaining: row.RemainingQuota,
  }));
type Allowance = z.output<typeof allowanceSchema>;

/** What is left of each daily allowance. Asking costs nothing. */
export async function quota(access: Access, signal?: AbortSignal): Promise<Allowance[]> {
  const rows = await getData(access, 'quota', z.array(z.unknown()), signal);
  return rows.flatMap((row) => allowanceSchema.safeParse(row).data ?? []);
}

/** A spent allowance is refused just as throttling is, so only `quota` can tell which it was. */
export async function rateOrQuota(
  error: unknown,
  access: Access,
  allowanceId: string,
  signal?: AbortSignal,
): Promise<never> {
  if (!hasCode(error, 'RATE_LIMITED')) throw error;
  const allowances = await quota(access, signal).catch(() => []);
  if (signal?.aborted) throw cancelled();
  const spent = allowances.find(({ id, remaining }) => id === allowanceId && remaining === 0);
  if (!spent) throw error;
  const message = `Today's ${spent.total} calls of ${allowanceId} are used up. ${error.message}`;
  throw new ZhihuError('QUOTA_EXCEEDED', message);
}
