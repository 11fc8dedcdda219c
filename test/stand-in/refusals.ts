import { json, WWW } from './http.ts';

const unhuman = (type) => ({
  need_login: true,
  redirect: `${WWW}/account/unhuman?type=${type}&need_login=true`,
});

export const refusals = {
  'dead-session': [401, { code: 100, name: 'AuthenticationInvalidRequest', message: 'ERR_TICKET_NOT_EXIST' }],
  'no-login': [401, { code: 101, name: 'AuthenticationError', message: 'ZERR_NOT_LOGIN' }],
  'login-needed': [403, { ...unhuman('U4E3Z1'), code: 40353, message: '请您登录后查看更多专业优质内容。' }],
  'human-check': [
    403,
    { ...unhuman('S6E3V1'), code: 40352, message: '系统监测到您的网络环境存在异常，请进行验证。' },
  ],
  blocked: [403, { message: `您当前请求存在异常，暂时限制本次访问。${'5e'.repeat(16)}`, code: 40362 }],
  signature: [403, { message: '请求参数异常，请升级客户端后重试。', code: 10003 }],
  forbidden: [403, { code: 106, name: 'ForbiddenError', message: '没有权限' }],
  'not-found': [404, { code: 4041, name: 'NotFoundError', message: '资源不存在' }],
  banned: [410, { code: 410, message: '该账号已被停用' }],
  // No real sample of these two is known.
  throttled: [429, { code: 429, message: '请求过于频繁' }],
  'server-error': [500, { code: 500, message: '服务器内部错误' }],
} as const;

export type RefusalName = keyof typeof refusals;

export const refuse = (name: RefusalName, status: number = refusals[name][0]) =>
  json({ error: refusals[name][1] }, status);
