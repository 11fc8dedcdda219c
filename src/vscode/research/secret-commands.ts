import * as vscode from 'vscode';
import { hasCode, messageOf } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { accessWith } from '../../open-platform/access.ts';
import { quota } from '../../open-platform/rest.ts';
import { probe } from '../../open-platform/search.ts';
import { cleanSecret, isWellFormed } from '../../open-platform/secret.ts';
import type { App } from '../app.ts';
import { withoutLinks } from '../plain-text.ts';
import { withCancellableProgress } from '../progress.ts';
import { accessOf } from './access.ts';
import { accessSecret, SECRET_KEY } from './secret.ts';

const informReady = (message: string) =>
  void vscode.window
    .showInformationMessage(message, t('Ask Zhida', '询问直答'))
    .then((chosen) => chosen && vscode.commands.executeCommand('zhihu.askZhida'));

function faultIn(pasted: string): string | undefined {
  const secret = cleanSecret(pasted);
  if (!secret || isWellFormed(secret)) return undefined;
  return t(
    'An Access Secret has no spaces, and no characters outside ASCII.',
    'Access Secret 不含空格和非 ASCII 字符。',
  );
}

/** A refused secret never replaces the stored one. One that could not be checked is kept. */
export async function setSecret(app: App): Promise<void> {
  const pasted = await vscode.window.showInputBox({
    title: t('Set Access Secret', '设置 Access Secret'),
    prompt: t(
      "Get one at [developer.zhihu.com](https://developer.zhihu.com). It is kept in VS Code's secret storage, and checked with one search.",
      '可在 [developer.zhihu.com](https://developer.zhihu.com) 获取。它保存在 VS Code 的密钥存储中，并会用一次搜索来验证。',
    ),
    password: true,
    ignoreFocusOut: true,
    validateInput: faultIn,
  });
  if (!cleanSecret(pasted)) return;
  const access = accessWith(await app.settings(), pasted);
  const doubt = await withCancellableProgress(
    t('Checking the Access Secret', '正在验证 Access Secret'),
    (signal) => probe(access, signal),
  ).then(undefined, (error) => {
    if (hasCode(error, 'BAD_SECRET', 'CANCELLED')) throw error;
    return messageOf(error);
  });
  await app.context.secrets.store(SECRET_KEY, access.secret);
  if (!doubt) return informReady(t('The Access Secret works, and is saved.', 'Access Secret 可用，已保存。'));
  const warning = t(
    `The Access Secret is saved, but could not be checked. ${doubt}`,
    `Access Secret 已保存，但未能验证。（${doubt}）`,
  );
  void vscode.window.showWarningMessage(withoutLinks(warning));
}

const allowanceNames = (): Record<string, string | undefined> => ({
  zhida_openai: t('Zhida chats', '直答对话'),
  zhihu_search: t('Zhihu searches', '知乎搜索'),
  global_search: t('web searches', '全网搜索'),
  hot_list: t('hot lists', '热榜'),
});

export async function testConnection(app: App): Promise<void> {
  const access = await accessOf(app);
  const allowances = await withCancellableProgress(t('Asking for the quota', '正在查询额度'), (signal) =>
    quota(access, signal),
  );
  const left = Object.entries(allowanceNames()).flatMap(([wanted, name]) =>
    allowances
      .filter(({ id }) => id === wanted)
      .map(({ remaining, total }) => t(`${remaining} of ${total} ${name}`, `${name} ${remaining}/${total}`)),
  );
  informReady(
    left.length
      ? t(`Connected. Left today: ${left.join(', ')}.`, `已连接。今日剩余：${left.join('，')}。`)
      : t(
          'Connected. The platform lists no quota for search or chat.',
          '已连接。平台未列出搜索或对话的额度。',
        ),
  );
}

export async function removeSecret(app: App): Promise<void> {
  await app.context.secrets.delete(SECRET_KEY);
  void vscode.window.showInformationMessage(
    (await accessSecret(app.context))
      ? t(
          'No Access Secret is stored now. The one in ZHIHU_ACCESS_SECRET still applies.',
          '已不再保存 Access Secret，但环境变量 ZHIHU_ACCESS_SECRET 仍然生效。',
        )
      : t('The Access Secret is removed.', 'Access Secret 已移除。'),
  );
}
