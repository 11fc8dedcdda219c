import * as z from 'zod';
import { defineTool } from './definition.ts';

const login = defineTool({
  name: 'zhihu_login',
  title: { en: 'Sign in to Zhihu', zh: '登录知乎' },
  description:
    'Sign in to Zhihu, or let the user pass a human check. Use after NOT_LOGGED_IN or ANTI_CRAWLER. Opens a window and waits for the user to scan a QR code. With no display it returns the code at once: show it to the user, then call zhihu_check_login.',
  input: z.object({}),
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  activity: () => ({ en: 'Waiting for you to sign in to Zhihu', zh: '正在等待登录知乎' }),
  run: async (_, context) => (await import('./login.ts')).login(context),
});

const checkLogin = defineTool({
  name: 'zhihu_check_login',
  title: { en: 'Check the Zhihu login', zh: '检查知乎登录状态' },
  description:
    'Tell who is signed in to Zhihu. There is no need to call it before other tools. If logged_in is false, call zhihu_login.',
  input: z.object({}),
  annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  activity: () => ({ en: 'Checking who is signed in to Zhihu', zh: '正在检查知乎登录状态' }),
  run: async (_, context) => (await import('./login.ts')).checkLogin(context),
});

export const accountTools = [login, checkLogin];
