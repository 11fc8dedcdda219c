import { itemJson, personJson, type View, visibleText } from '../api/shapes.ts';
import {
  type Answer,
  type Article,
  commentCount,
  type Item,
  type Member,
  type Pin,
  titleOf,
} from '../content/world.ts';
import { escapeHtml, WWW } from '../http.ts';
import type { Site } from '../site.ts';
import { camelCase, SIGNED_FETCH } from './layout.ts';

/** The `entities` of js-initialData. A pin or a video names its author by a key into `users`. */
export function entitiesOf(site: Site, items: Item[], view: View) {
  const entities: Record<string, object> = { users: {} };
  for (const item of items) {
    const entity = camelCase(itemJson(site, item, view));
    if (item.type === 'pin' || item.type === 'zvideo') {
      entity.author = item.author.token;
      entities.users[item.author.token] = camelCase(personJson(item.author));
    }
    (entities[`${item.type}s`] ??= {})[item.id] = entity;
  }
  return entities;
}

const meta = (fields: object) =>
  Object.entries(fields)
    .map(([name, value]) => `<meta itemprop="${name}" content="${escapeHtml(value)}">`)
    .join('');

const iso = (seconds: number) => new Date(seconds * 1000).toISOString();
const beijingTime = (seconds: number) =>
  iso(seconds + 8 * 3600)
    .slice(0, 16)
    .replace('T', ' ');

/** A rendered page shows a formula as a span, where the stored text has a picture. */
export const richText = (html: string, extraClass = '') =>
  `<span class="RichText ztext ${extraClass}" itemprop="text">${html.replace(
    /<img [^>]*?alt="([^"]*)"[^>]*?eeimg="(\d)"[^>]*>/g,
    (_, tex, kind) =>
      `<span class="ztext-math" data-eeimg="${kind}" data-tex="${tex}"><span class="MathJax_SVG">${tex}</span></span>`,
  )}</span>`;

const authorInfo = (member: Member) => `<div class="AuthorInfo" itemprop="author" itemscope>
${meta({ name: member.name, image: member.avatar, url: `${WWW}/people/${member.token}` })}
<img class="Avatar AuthorInfo-avatar" src="${member.avatar}" alt="${escapeHtml(member.name)}">
<span class="UserLink AuthorInfo-name"><a class="UserLink-link" href="//www.zhihu.com/people/${member.token}">${escapeHtml(member.name)}</a></span>
<div class="AuthorInfo-detail"><div class="ztext AuthorInfo-badgeText">${escapeHtml(member.headline)}</div></div></div>`;

const zop = (item: Item) =>
  `data-zop="${escapeHtml(JSON.stringify({ authorName: item.author.name, itemId: item.id, title: titleOf(item), type: item.type }))}"`;

export const commentsButton = (item: Item) =>
  `<button type="button" class="Button ContentItem-action" data-comments="${item.type}s/${item.id}">\u200b${
    item.comments.length ? `${commentCount(item)} 条评论` : '添加评论'
  }</button>`;

const footer = (item: Item) => `<div class="ContentItem-time">发布于 ${beijingTime(item.created)}</div>
<div class="ContentItem-actions"><button class="Button VoteButton" aria-label="赞同 ${item.votes}">赞同 ${item.votes}</button>${commentsButton(item)}</div>`;

export const answerDom = (
  answer: Answer,
  view: View,
) => `<div class="ContentItem AnswerItem" ${zop(answer)} name="${answer.id}" itemscope>
<div class="ContentItem-meta">${authorInfo(answer.author)}</div>
${meta({ upvoteCount: answer.votes, url: answer.url, dateCreated: iso(answer.created), dateModified: iso(answer.updated), commentCount: commentCount(answer) })}
<div class="RichContent"><div class="RichContent-inner">${richText(visibleText(answer, view).content)}</div>
${answer.withheld === 'paid' ? '<div class="KfeCollection-PaidAnswerFooter">开通会员，查看完整内容</div>' : ''}
${footer(answer)}</div></div>`;

export const articleDom = (
  article: Article,
  view: View,
) => `<div class="Post-content" ${zop(article)}><article class="Post-Main">
<header class="Post-Header"><h1 class="Post-Title">${escapeHtml(article.title)}</h1>${authorInfo(article.author)}</header>
${meta({ image: article.cover ?? '', datePublished: iso(article.created), dateModified: iso(article.updated), commentCount: commentCount(article) })}
<div class="Post-RichTextContainer">${richText(visibleText(article, view).content, 'Post-RichText')}</div>${footer(article)}</article></div>`;

const pinText = (
  pin: Pin,
) => `<div class="RichContent-inner">${richText(pin.title ? `${escapeHtml(pin.title)} | ${pin.html}` : pin.html)}</div>
<div class="RichText ztext PinItem-remainContentRichText">${pin.pictures.map((url) => `<img src="${url}" data-original="${url}">`).join('')}</div>`;

export const pinDom = (pin: Pin) => `<div class="ContentItem PinItem" ${zop(pin)}>${authorInfo(pin.author)}
<div class="RichContent">${pinText(pin)}
${pin.origin ? `<div class="PinItem-content-originpin">${authorInfo(pin.origin.author)}${pinText(pin.origin)}</div>` : ''}
${footer(pin)}</div></div>`;

/** Makes the page fetch comments and replies when their buttons are clicked. */
export const COMMENTS_SCRIPT = `<script>{ ${SIGNED_FETCH}
  const api = '${WWW}/api/v4/comment_v5/';
  const add = (parent, tag, fields) => parent.appendChild(Object.assign(document.createElement(tag), fields));
  function addButton(parent, textContent, url) {
    const button = add(parent, 'button', { className: 'Button', textContent });
    button.onclick = () => { button.remove(); load(parent, url); };
  }
  async function load(list, url) {
    const { data = [], paging } = await (await signedFetch(url)).json();
    for (const comment of data) {
      const row = add(list, 'div');
      row.dataset.id = comment.id;
      add(row, 'a', { href: '${WWW}/people/' + comment.author.id, textContent: comment.author.name });
      // Hostile comments are for the product's views, and must not run here.
      add(row, 'div', { className: 'CommentContent', textContent: new DOMParser().parseFromString(comment.content, 'text/html').body.textContent });
      if (comment.child_comment_count)
        addButton(row, '查看全部 ' + comment.child_comment_count + ' 条回复', api + 'comment/' + comment.id + '/child_comment?order_by=ts&limit=20&offset=');
    }
    if (data.length && !paging.is_end) addButton(list, '点击查看全部评论', paging.next);
  }
  for (const button of document.querySelectorAll('[data-comments]'))
    button.onclick = () => load(
      add(button.parentElement.parentElement, 'div', { className: 'Comments-container' }),
      api + button.dataset.comments + '/root_comment?order_by=score&limit=20&offset=',
    );
}</script>`;
