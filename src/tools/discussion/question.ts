import type { Call } from '../../model/call.ts';
import type { Comment } from '../../model/comment.ts';
import type { Item } from '../../model/content.ts';
import { hasCode } from '../../model/error.ts';
import { pageUrl } from '../../model/link.ts';
import type { Page } from '../../model/page.ts';
import { convert } from '../reading/content.ts';
import { byline, caveat, counted, quoteBlock } from '../reading/markdown.ts';
import { type Body, bodyOf } from '../reading/parts.ts';
import { excerpt, fairShare, sum } from './excerpt.ts';
import { CUT_THREADS, headingOf, type Job, type Layout, readContent, tally } from './job.ts';
import { listStart, Unseen } from './position.ts';
import { rankThreads, writeThreads } from './thread.ts';

const LEAST_ANSWERS = 5;
/** An answer's byline, tallies and first words. */
const LEAST_ANSWER_ROOM = 230;
const TALLY_CHARS = 70;
const DETAIL_SHARE = 0.1;
const COMMENT_SHARE = 0.3;

interface Answer {
  item: Item;
  heading: string;
  body: Body;
  isExcerpt: boolean;
  threads: Comment[];
}

const bodyChars = ({ body }: Answer) => quoteBlock(body.text).length;
const wantedChars = (answer: Answer) =>
  answer.heading.length +
  TALLY_CHARS +
  bodyChars(answer) +
  writeThreads(answer.threads, Infinity).text.length;

function writeAnswer(answer: Answer, share: number) {
  const { item, heading, body, isExcerpt, threads } = answer;
  const room = share - heading.length - TALLY_CHARS;
  const comments = writeThreads(threads, Math.max(room - bodyChars(answer), room * COMMENT_SHARE));
  const part = excerpt(body, 0, room - comments.text.length);
  const isCut = part.end < body.text.length;
  const tallies = [
    isExcerpt ? 'Excerpt only' : isCut && tally(part.end, body.text.length, 'characters'),
    item.comment_count !== 0 && tally(comments.read, item.comment_count, 'comments'),
  ].filter(Boolean);
  return {
    text: `${heading}${part.text}${tallies.length > 0 ? `\n${tallies.join('; ')}\n` : ''}${comments.text}`,
    isPartial: isExcerpt || isCut || comments.read < (item.comment_count ?? 0),
    hasCutThreads: comments.cut,
  };
}

async function gatherItems({ zhihu, link, budget, from }: Job, unseen: Unseen<Item>) {
  let page: Page<Item> | undefined;
  for (let at = unseen.after(); at && unseen.rows.length < LEAST_ANSWERS; at = unseen.after()) {
    const message = { en: 'Reading the top answers', zh: '正在读取高赞回答' };
    const read = (call: Call) => zhihu.items({ source: pageUrl(link), cursor: at.page || undefined }, call);
    const isNeeded: boolean = from !== undefined && !page;
    const fetched = await (isNeeded ? budget.need(message, read) : budget.want(message, read));
    if (!fetched) break;
    unseen.add((page = fetched));
  }
  return page;
}

function bodyIfReadable(html: string): Body | null {
  try {
    return convert(html);
  } catch (error) {
    if (hasCode(error, 'PARSE_ERROR')) return null;
    throw error;
  }
}

/** Five answers, and more while they all fit whole. Their bodies came with the list. */
async function chooseAnswers({ zhihu, room }: Job, items: Item[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const item of items) {
    const content = await zhihu.cachedContent({ link: { type: 'answer', id: item.id } });
    const body = content && bodyIfReadable(content.html);
    const answer = {
      item,
      heading: `\n## ${byline(item)}\n${content ? caveat(content) : ''}`,
      body: body ?? bodyOf([item.excerpt ?? '']),
      isExcerpt: !body,
      threads: [],
    };
    const fits = sum([...answers, answer].map(wantedChars)) <= room * (1 - COMMENT_SHARE);
    if (answers.length >= LEAST_ANSWERS && !fits) break;
    answers.push(answer);
  }
  return answers;
}

/** A question. Each call gives the next answers, with comments on as many as the requests allow. */
export async function gatherQuestion(job: Job): Promise<Layout> {
  const { zhihu, from, budget } = job;
  const question = from ? undefined : await readContent(job);
  const unseen = new Unseen<Item>(from ? from.list : question?.answer_count === 0 ? null : listStart);
  const page = await gatherItems(job, unseen);
  const answers = await chooseAnswers(job, unseen.rows);

  const hasRoomForComments = job.room / LEAST_ANSWERS > 3 * LEAST_ANSWER_ROOM;
  for (const answer of answers.filter(({ item }) => hasRoomForComments && item.comment_count !== 0)) {
    const link = { type: 'answer', id: answer.item.id } as const;
    const comments = await budget.want({ en: 'Reading comments', zh: '正在读取评论' }, (call) =>
      zhihu.comments({ link }, call),
    );
    answer.threads = rankThreads(comments?.rows ?? []);
  }

  const total = from?.total ?? question?.answer_count ?? page?.total ?? null;
  const detail = convert(question?.html ?? '');
  return (room) => {
    const spare = room - sum(answers.map(wantedChars)) - (question ? headingOf(question).length : 0);
    const part = excerpt(detail, 0, Math.max(spare, room * DETAIL_SHARE));
    const top = question ? headingOf(question) + part.text : '';
    const left = room - top.length;
    const shown = answers.slice(0, Math.max(from ? 1 : 0, Math.floor(left / LEAST_ANSWER_ROOM)));
    const share = fairShare(shown.map(wantedChars), left);
    const written = shown.map((answer) => writeAnswer(answer, share));
    const read = (from?.read ?? 0) + shown.length;
    const ownComments = counted(question?.comment_count || null, 'comment');
    const leftOut = [
      part.end < detail.text.length && "The question's text is cut: zhihu_get_content reads it whole.",
      ownComments && `The question itself has ${ownComments}: zhihu_list_comments.`,
      written.some(({ isPartial }) => isPartial) && 'For more of one answer, call this tool with its link.',
      written.some(({ hasCutThreads }) => hasCutThreads) && CUT_THREADS,
    ];
    const notice = caveat({ notice: page?.notice });
    return {
      text: `${top}\n${tally(read, total, 'answers')}\n${notice}${written.map(({ text }) => text).join('')}`,
      leftOut: leftOut.filter((line) => typeof line === 'string'),
      next: { body: null, list: unseen.after(shown.length), read, total },
    };
  };
}
