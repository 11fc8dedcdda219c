import type { Phrase } from '../../model/language.ts';

const step = (
  id: string,
  title: Phrase,
  text: Phrase,
  button: Phrase,
  command: string,
  doneWhen?: string,
) => ({
  id,
  title,
  description: {
    en: `${text.en}\n[${button.en}](command:${command})`,
    zh: `${text.zh}\n[${button.zh}](command:${command})`,
  },
  media: { svg: `media/walkthrough/${id}.svg`, altText: title },
  completionEvents: [doneWhen ?? `onCommand:${command}`],
});

export const walkthrough = {
  id: 'start',
  title: { en: 'Get Started with Zhihu', zh: '开始使用知乎' },
  description: { en: 'Sign in, read, and keep what you read.', zh: '登录、阅读，并留存读过的内容。' },
  steps: [
    step(
      'sign-in',
      { en: 'Sign in', zh: '登录' },
      {
        en: 'Scan a QR code with the Zhihu app. One login serves all your windows and agents.',
        zh: '用知乎 App 扫码。一次登录，所有窗口和智能体共用。',
      },
      { en: 'Sign In', zh: '登录' },
      'zhihu.signIn',
      'onContext:zhihu.signedIn',
    ),
    step(
      'read',
      { en: 'Read any link', zh: '阅读任意链接' },
      {
        en: 'Paste a link, or text shared from the app, to read it with its formulas, code and comments.',
        zh: '粘贴链接或 App 的分享文字，即可阅读正文、公式、代码和评论。',
      },
      { en: 'Open URL', zh: '打开链接' },
      'zhihu.openUrl',
    ),
    step(
      'browse',
      { en: 'Follow people and feeds', zh: '浏览关注的人和信息流' },
      {
        en: "The side bar has your followees, the hot list and your collections. Requests keep to a person's pace.",
        zh: '侧边栏中有你关注的人、热榜和收藏夹。所有请求都按正常人的节奏发送。',
      },
      { en: 'Show the Side Bar', zh: '显示侧边栏' },
      'workbench.view.extension.zhihu',
      'onView:zhihu.followees',
    ),
    step(
      'library',
      { en: 'Find it again, even offline', zh: '离线也能找回' },
      {
        en: 'What you read is kept in a library on this computer. Star an item to keep it for good.',
        zh: '读过的内容会保存在本机的本地库中，加星标即可一直保留。',
      },
      { en: 'Search the Library', zh: '搜索本地库' },
      'zhihu.searchLibrary',
    ),
  ],
};
