import { stringify } from 'lossless-json';
import { escapeHtml, html, type Request } from '../http.ts';

const camel = (key: string) => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

export function camelCase(value) {
  if (Array.isArray(value)) return value.map(camelCase);
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [camel(key), camelCase(inner)]));
}

export const stateScript = (text: string) =>
  `<script id="js-initialData" type="text/json">${text.replaceAll('<', '\\u003C')}</script>`;

const STYLE = `
  body { margin: 0; background: #f4f6f9; color: #191b1f; font: 15px/1.7 system-ui, sans-serif }
  header.AppHeader { padding: 12px 24px; background: #fff; color: #1772f6; font-weight: 600 }
  main { max-width: 694px; margin: 12px auto; padding: 16px 24px; background: #fff }
  img { max-width: 100%; height: auto }
  .Avatar { width: 36px; vertical-align: middle }
  .List-item, .HotItem, .TopstoryItem { padding: 12px 0; border-top: 1px solid #eee }
  .Button { padding: 6px 14px; border: 1px solid #1772f6; border-radius: 3px; background: none; color: #1772f6 }`;

/** The site's bundle signs its own calls in a private wrapper, and leaves `window.fetch` alone. */
export const SIGNED_FETCH = `const signedFetch = (url, options) =>
  fetch(url, { credentials: 'include', ...options, headers: { 'x-zse-96': '2.0_stand-in', ...options?.headers } });`;

interface Page {
  title: string;
  spanName: string;
  main: string;
  entities?: Record<string, object>;
  state?: object;
  /** Markup for the end of the body. */
  tail?: string;
}

export function page({ viewer }: Request, { title, spanName, main, entities = {}, state, tail = '' }: Page) {
  const users = {
    ...(viewer && { [viewer.id]: { uid: 1, userType: 'people', id: viewer.id } }),
    ...entities.users,
  };
  const initialState = {
    currentUser: viewer?.id ?? '',
    entities: { questions: {}, answers: {}, articles: {}, pins: {}, zvideos: {}, ...entities, users },
    captcha: { captchaNeeded: false },
    ...state,
  };
  const data = (stringify({ initialState, subAppName: 'main', spanName }) ?? '').replaceAll('/', '\\u002F');
  const unread = viewer && spanName !== 'Unhuman' ? '(2 条消息) ' : '';
  return html(`<!doctype html>
<html lang="zh"><head><meta charset="utf-8"><title>${unread}${escapeHtml(title)} - 知乎</title>
<link rel="icon" href="data:,"><style>${STYLE}</style></head>
<body><div id="root"><header class="AppHeader">Stand-in site · 本地替身站点</header>
<main role="main" class="App-main">${main}</main></div>
${stateScript(data)}${tail}</body></html>`);
}
