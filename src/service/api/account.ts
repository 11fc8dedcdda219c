import * as z from 'zod';
import { authorSchema } from '../../model/member.ts';
import { statusSchema } from '../../model/status.ts';
import type { Method } from './method.ts';

const nothing = z.object({});

export const accountMethods = {
  /** What is known now: no browser, no request. */
  status: { input: nothing, output: statusSchema },
  /** Asks Zhihu who is signed in; null when nobody is. Without `fresh`, a known account costs no request. */
  account: { input: z.object({ fresh: z.boolean().default(false) }), output: authorSchema.nullable() },
  /**
   * Gets the user to a working session: signs in, or lets them deal with a check or block.
   * `qr` sends the code as progress, and opens the window only if Zhihu insists; `window` opens it at once.
   */
  login: { input: z.object({ by: z.enum(['qr', 'window']) }), output: authorSchema },
  logout: { input: nothing, output: z.null() },
  /** Brings the browser's window to the front at a Zhihu page, for the person to use. */
  showPage: { input: z.object({ url: z.string() }), output: z.null() },
} satisfies Record<string, Method>;
