import type { Comment, Reply } from '../../model/comment.ts';
import { commentText } from '../reading/comments.ts';
import { counted, dayOf, facts, nameOf } from '../reading/markdown.ts';
import { type Body, bodyOf } from '../reading/parts.ts';
import { excerpt, sum } from './excerpt.ts';

/** A thread cut shorter than this would say nothing. */
const LEAST_ROOM = 300;
const TALLY_CHARS = 40;

const bodies = new WeakMap<Reply, Body>();

function entry(comment: Reply, head: string, indent: string, room: number): string {
  const body = bodies.get(comment) ?? bodyOf([commentText(comment.html)]);
  bodies.set(comment, body);
  const line = `${indent}- ${facts(head, counted(comment.like_count || null, 'like'), dayOf(comment.created_at))}`;
  const { text, end } = excerpt(body, 0, room - line.length - ' · cut\n'.length, `${indent}  `);
  return `${facts(line, end < body.text.length && 'cut')}\n${text}`;
}

const speaker = ({ author, is_author }: Reply) => nameOf(author) + (is_author ? ' (author)' : '');

const byWorth = (a: Reply, b: Reply) =>
  Number(b.is_author) - Number(a.is_author) || (b.like_count ?? 0) - (a.like_count ?? 0);

/** One thread in at most `room`. The author's replies are kept first, then the most liked. */
function writeThread(thread: Comment, room = Infinity): { text: string; read: number; cut: boolean } {
  const write = (rootRoom: number, replyRoom: number) => ({
    root: entry(thread, `[${thread.id}] ${speaker(thread)}`, '', rootRoom),
    replies: thread.replies.map((reply) => {
      const head = `${speaker(reply)} → ${nameOf(reply.reply_to_author ?? thread.author)}`;
      return { reply, text: entry(reply, head, '  ', replyRoom) };
    }),
  });
  const total = Math.max(thread.reply_count ?? 0, thread.replies.length);
  const usable = room - (total > 0 ? TALLY_CHARS : 0);
  const whole = write(Infinity, Infinity);
  const fits = whole.root.length + sum(whole.replies.map(({ text }) => text.length)) <= usable;
  const { root, replies } = fits ? whole : write(thread.replies.length > 0 ? usable / 2 : usable, usable / 2);

  let left = usable - root.length;
  const kept = new Set<Reply>();
  for (const { reply, text } of replies.toSorted((a, b) => byWorth(a.reply, b.reply))) {
    if (text.length > left) break;
    left -= text.length;
    kept.add(reply);
  }
  const lines = replies.filter(({ reply }) => kept.has(reply)).map(({ text }) => text);
  const tally = kept.size < total ? `  - ${kept.size} of ${total} replies read\n` : '';
  return { text: root + lines.join('') + tally, read: 1 + kept.size, cut: !fits || kept.size < total };
}

const hasAuthor = (thread: Comment) => [thread, ...thread.replies].some(({ is_author }) => is_author);

/** The most liked first. A thread in which the author speaks counts as just behind the top three. */
export function rankThreads(threads: Comment[]): Comment[] {
  const liked = threads.toSorted((a, b) => (b.like_count ?? 0) - (a.like_count ?? 0));
  const rest = liked.slice(3);
  return [...liked.slice(0, 3), ...rest.filter(hasAuthor), ...rest.filter((thread) => !hasAuthor(thread))];
}

/** The first threads that fit in `room`. Where not all do, none may take more than a quarter. */
export function writeThreads(threads: Comment[], room: number, { atLeastOne = false } = {}) {
  let written = threads.map((thread) => writeThread(thread));
  if (sum(written.map(({ text }) => text.length)) > room) {
    const share = Math.max(room / Math.min(4, threads.length), Math.min(room, LEAST_ROOM));
    let used = 0;
    written = threads
      .map((thread) => writeThread(thread, share))
      .filter(({ text }, index) => (used += text.length) <= room || (atLeastOne && index === 0));
  }
  return {
    text: written.map(({ text }) => text).join(''),
    threads: written.length,
    /** Comments and replies alike, as Zhihu counts them. */
    read: sum(written.map(({ read }) => read)),
    cut: written.some(({ cut }) => cut),
  };
}
