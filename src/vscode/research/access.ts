import { type Access, accessWith } from '../../open-platform/access.ts';
import type { App } from '../app.ts';
import { accessSecret } from './secret.ts';

export const accessOf = async (app: App): Promise<Access> =>
  accessWith(await app.settings(), await accessSecret(app.context));
