import { commentCount, type Item, type Member, type Pin, type Shelf, textOf } from '../content/world.ts';
import { escapeHtml, type Request, WWW } from '../http.ts';
import type { Site } from '../site.ts';

export interface View {
  /** Whether an optional field is sent. */
  has(field: string): boolean;
  bareIds?: boolean;
  guest?: boolean;
}

export const whole: View = { has: () => true };
export const brief: View = { has: () => false };

export function included({ query }: Request): View {
  const fields = new Set((query.get('include') ?? '').replaceAll('data[*].', '').split(/[,;]/));
  return { has: (field) => fields.has(field) };
}

const optional = (view: View, fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => view.has(name)));

export const personJson = (member: Member) => ({
  id: member.id,
  url_token: member.token,
  name: member.name,
  headline: member.headline,
  avatar_url: member.avatar,
  is_org: member.isOrg ?? false,
  type: 'people',
  user_type: member.isOrg ? 'organization' : 'people',
  url: `${WWW}/api/v4/people/${member.id || 0}`,
});

export const memberJson = ({ world }: Site, member: Member, view: View) => ({
  ...personJson(member),
  ...optional(view, {
    follower_count: member.followers,
    following_count: member.followees.length,
    answer_count: world.worksOf(member, 'answers').length,
    articles_count: world.worksOf(member, 'articles').length,
    pins_count: world.worksOf(member, 'pins').length,
  }),
});

export const shelfJson = (shelf: Shelf) => ({ title: shelf.title, description: shelf.description });

export const excerptOf = (item: Item) => textOf(item.html.slice(0, 4000)).replace(/<.*/s, '').slice(0, 90);

/** The text that the viewer gets, cut after a paragraph where Zhihu withholds the rest. */
export function visibleText(item: Item, view: View) {
  const withheld = item.withheld === 'truncated' || item.withheld === 'paid';
  const end = withheld || view.guest ? item.html.indexOf('</p>', withheld ? 0 : 2000) : -1;
  const content = end < 0 ? item.html : item.html.slice(0, end + 4);
  const flagged = item.withheld === 'flag-only' || (content !== item.html && item.withheld !== 'paid');
  return { content, content_need_truncated: flagged };
}

function pinJson(site: Site, pin: Pin, view: View) {
  const text = pin.title ? `${escapeHtml(pin.title)} | ${pin.html}` : pin.html;
  const size = { width: 960, height: 540, is_gif: false };
  const pictures = pin.pictures.map(
    (url) => `<img src="${url}" data-rawwidth="960" data-rawheight="540" data-original="${url}">`,
  );
  return {
    id: pin.id,
    content: [
      { type: 'text', title: pin.title ?? '', content: pin.html, own_text: pin.html },
      ...pin.pictures.map((url) => ({
        type: 'image',
        url: url.replace('_r.', '_720w.'),
        original_url: url,
        ...size,
      })),
      ...(pin.blocks ?? []),
    ],
    ...optional(view, { content_html: `<div>${text}</div>${pictures.join('')}` }),
    excerpt_title: text,
    like_count: pin.votes,
    reaction_count: pin.votes,
    comment_count: commentCount(pin),
    repin_count: 0,
    is_deleted: pin.deleted ?? false,
    source_pin_id: BigInt(pin.origin?.id ?? 0),
    ...(pin.origin && { origin_pin: itemJson(site, pin.origin, view) }),
  };
}

export function itemJson(site: Site, item: Item, view: View) {
  const common = {
    id: view.bareIds || site.switches.bareIds ? BigInt(item.id) : item.id,
    type: item.type,
    url: `https://api.zhihu.com/${item.type}s/${item.id}`,
    author: personJson(item.author),
  };
  const counts = { voteup_count: item.votes, comment_count: commentCount(item) };
  const times = { created: item.created, updated: item.updated };
  const { content, content_need_truncated } = visibleText(item, view);
  const text = view.has('content') && { content, content_need_truncated };
  const excerpt = excerptOf(item);

  switch (item.type) {
    case 'question':
      return {
        ...common,
        title: item.title,
        created: item.created,
        updated_time: item.updated,
        ...optional(view, {
          ...counts,
          detail: item.html,
          excerpt,
          answer_count: site.world.answersTo(item).length,
          follower_count: item.votes * 7,
        }),
      };
    case 'answer':
      return {
        ...common,
        ...text,
        answer_type: item.withheld === 'paid' ? 'PAID' : 'normal',
        question: { ...itemJson(site, item.question, { ...view, ...brief }), author: undefined },
        created_time: item.created,
        updated_time: item.updated,
        ...optional(view, {
          ...counts,
          excerpt,
          editable_content: item.html,
          paid_info: { type: '', content: '' },
          can_comment: { status: !item.commentsClosed, reason: item.commentsClosed ? '评论已关闭' : '' },
          reaction: { statistics: { up_vote_count: item.votes, like_count: Math.floor(item.votes / 9) } },
        }),
      };
    case 'article':
      return {
        ...common,
        ...times,
        ...text,
        ...optional(view, counts),
        title: item.title,
        excerpt,
        image_url: item.cover ?? '',
      };
    case 'pin':
      return { ...common, ...times, ...pinJson(site, item, view) };
    case 'zvideo':
      return {
        ...common,
        ...counts,
        id: item.id,
        title: item.title,
        description: excerpt,
        published_at: item.created,
      };
  }
}
