import type { Element, Nodes } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import * as z from 'zod';
import { type ContentLink, type ContentType, pageUrl } from '../model/link.ts';
import type { Author } from '../model/member.ts';
import { address, id, notUnderstood, text } from './fields.ts';
import { parseJson } from './json.ts';
import { findLink } from './links.ts';
import { repostHtml, splitTitle } from './pin-body.ts';
import { type Body, questionOf, withCover, withheld } from './works.ts';

/** What holds an item of each kind. Answers, articles and pins name themselves in `data-zop`. */
export const containers: Record<ContentType, string> = {
  answer: '.AnswerItem',
  article: '.Post-content, .Post-Main',
  pin: '.PinItem',
  question: '.QuestionPage, .QuestionHeader',
};

const PAID = '.KfeCollection-AnswerTopCard-Container, .KfeCollection-PaidAnswerFooter';
const NO_COMMENTS = '添加评论';
const REPOST = '.PinItem-content-originpin';

const rawText = (node: Nodes): string =>
  node.type === 'text' ? node.value : 'children' in node ? node.children.map(rawText).join('') : '';
const words = (node?: Element) => text.parse(node && rawText(node).replace(/[\s\u200b]+/g, ' '));
const attribute = (node: Element | undefined, name: string) => text.parse(node?.properties[name]);
const inner = (node?: Element) => node && toHtml(node.children).trim();

/** Only the scope's own microdata: a question's page holds that of its answers too. */
const meta = (scope: Element | undefined, name: string) =>
  attribute(scope && select(`:scope > meta[itemprop="${name}"]`, scope), 'content');

/** A rounded count such as 1.2 万 does not match, and stays null. */
function countIn(labels: (string | null)[], pattern = /^(\d+)$/): number | null {
  const digits = labels.map((label) => pattern.exec(label?.replaceAll(',', '') ?? '')?.[1]).find(Boolean);
  return digits ? Number(digits) : null;
}

function dateIn(scope: Element, exact: string | null, verb: string): string | null {
  const shown = select('.ContentItem-time', scope);
  const labels = shown ? [attribute(select('[data-tooltip]', shown), 'dataTooltip'), words(shown)] : [];
  // The page shows times in the zone of the browser, which is ours.
  const local = new RegExp(`${verb} ?([\\d-]{10} \\d\\d:\\d\\d)`).exec(labels.join())?.[1];
  const date = new Date(exact ?? local ?? NaN);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

function authorIn(scope: Element): Author | null {
  const info = select('.AuthorInfo', scope);
  if (!info) return null;
  const detail = (name: string) => attribute(select(`meta[itemprop=${name}]`, info), 'content');
  const profile = findLink(detail('url') ?? attribute(select('a[href]', info), 'href') ?? '');
  return {
    id: null,
    url_token: profile?.type === 'member' ? profile.token : null,
    name: detail('name') ?? words(select('.AuthorInfo-name', info)),
    headline: words(select('.AuthorInfo-badgeText', info)),
    avatar_url: address.parse(detail('image') ?? attribute(select('img.Avatar', info), 'src')),
  };
}

const zop = z.object({ itemId: id, title: text });

function zopOf(node: Element) {
  try {
    return zop.parse(parseJson(attribute(node, 'dataZop') ?? ''));
  } catch {
    return undefined;
  }
}

function linkedId(url: string | null, type: ContentType): string | undefined {
  const link = findLink(url ?? '');
  return link?.type === type ? link.id : undefined;
}

/** The page's address vouches only for a container that does not name itself and cannot be one of many. */
function containerOf(link: ContentLink, page: Nodes, url: string): Element | undefined {
  const candidates = selectAll(containers[link.type], page);
  const idOf = (node: Element) => zopOf(node)?.itemId ?? linkedId(meta(node, 'url'), link.type);
  if (candidates.some(idOf)) return candidates.find((node) => idOf(node) === link.id);
  const isSingle = candidates.length === 1 || link.type === 'article' || link.type === 'question';
  return isSingle && linkedId(url, link.type) === link.id ? candidates[0] : undefined;
}

function counted(scope: Element, actions: Element | undefined) {
  const buttons = actions ? selectAll('button', actions) : [];
  const labels = buttons.flatMap((button) => [attribute(button, 'ariaLabel'), words(button)]);
  return {
    published_at: dateIn(scope, meta(scope, 'dateCreated') ?? meta(scope, 'datePublished'), '发布于'),
    updated_at: dateIn(scope, meta(scope, 'dateModified'), '编辑于'),
    vote_count:
      countIn([meta(scope, 'upvoteCount')]) ??
      countIn(labels, /^(?:已?赞同|好问题) ?(\d+)$/) ??
      countIn(labels, /^(\d+) ?人喜欢$/),
    comment_count:
      countIn([meta(scope, 'commentCount')]) ??
      countIn(labels, /^(\d+) ?条评论$/) ??
      (labels.includes(NO_COMMENTS) ? 0 : null),
  };
}

type Parts = Partial<Body> & Pick<Body, 'title'>;

function answerParts(scope: Element, link: ContentLink, url: string): Parts {
  const question_id = [meta(scope, 'url'), url]
    .map((known) => findLink(known ?? ''))
    .map((long) => (long?.type === 'answer' ? long.question_id : undefined))
    .find(Boolean);
  const title = zopOf(scope)?.title ?? null;
  return {
    title,
    url: pageUrl({ ...link, question_id }),
    question: question_id ? questionOf(question_id, title) : null,
    html: inner(select('.RichContent-inner .RichText', scope) ?? select('.RichContent-inner', scope)),
  };
}

function articleParts(container: Element): Parts {
  const scope = select('.Post-Main', container) ?? container;
  const html = inner(select('.Post-RichTextContainer .RichText, .Post-RichText', scope));
  return {
    ...counted(scope, select('.ContentItem-actions', scope)),
    title: words(select('.Post-Title', scope)),
    author: authorIn(scope),
    html: html && withCover(html, address.parse(meta(scope, 'image'))),
  };
}

function pinParts(scope: Element): Parts {
  const origin = select(REPOST, scope);
  const textsIn = (node: Element) => selectAll('.RichText:not(.RichText *)', node);
  const quoted = origin ? textsIn(origin) : [];
  const own = textsIn(scope).filter((node) => !quoted.includes(node));
  if (own.length === 0 && !origin) return { title: null };
  const joined = (nodes: Element[]) => nodes.map((node) => `<div>${inner(node)}</div>`).join('');
  const { title, html } = splitTitle(joined(own));
  if (!origin) return { title, html };
  const name = authorIn(origin)?.name ?? words(select('.UserLink-link', origin));
  const url = address.parse(attribute(select('a[href*="/pin/"]', origin), 'href'));
  return { title, html: html + repostHtml(name, url, splitTitle(joined(quoted))) };
}

function questionParts(scope: Element): Parts {
  const header = select('.QuestionHeader', scope);
  const title = words(select('.QuestionHeader-title', scope)) ?? meta(scope, 'name');
  const description = select('.QuestionRichText', scope);
  const body = description && (select('.RichText, [itemprop=text]', description) ?? description);
  const isFolded = select('.QuestionRichText--collapsed', scope) && /(…|\.{3})$/.test(words(body) ?? '');
  return {
    // With no children but its own microdata, so that no answer's date is taken for the question's.
    ...counted({ ...scope, children: selectAll(':scope > meta', scope) }, header),
    title,
    author: null,
    html: title ? (inner(body) ?? '') : undefined,
    answer_count: countIn([meta(scope, 'answerCount')]),
    truncated: Boolean(isFolded),
    notice: isFolded ? withheld.cut : undefined,
  };
}

const partsOf = { answer: answerParts, article: articleParts, pin: pinParts, question: questionParts };

/** The item that `link` names, from the rendered page at `url`. Never another item. */
export function readDom(link: ContentLink, rendered: string, url: string): Body {
  const scope = containerOf(link, fromHtml(rendered), url);
  if (!scope) throw notUnderstood('The rendered page does not show the item.');
  const { html, ...parts } = partsOf[link.type](scope, link, url);
  if (html === undefined) throw notUnderstood('The rendered page shows no body.');
  const isPaid = Boolean(select(PAID, scope));
  return {
    content_type: link.type,
    id: link.id,
    url: pageUrl(link),
    author: authorIn(scope),
    ...counted(scope, select('.ContentItem-actions', scope)),
    question: null,
    answer_count: null,
    truncated: isPaid,
    ...(isPaid && { notice: withheld.paid }),
    ...parts,
    html,
  };
}
