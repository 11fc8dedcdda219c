import { headerButtons } from '../../browser/answer-editor/header-buttons.ts';
import type { OpenPage } from '../../browser/open-page.ts';
import type { Call } from '../../model/call.ts';
import { hasCode, ZhihuError } from '../../model/error.ts';
import { pageUrl } from '../../model/link.ts';
import type { Author } from '../../model/member.ts';
import { PageState } from '../../site/page-state.ts';
import { isRefusal } from '../../site/refusals.ts';
import * as replies from '../../site/writing/replies.ts';
import { readQuestion, type Standing, standingFromButtons } from '../../site/writing/standing.ts';
import type { Journal } from '../../store/journal.ts';
import type { Question, WriteLink } from '../api/writing.ts';
import type { ServiceContext } from '../context.ts';
import { alreadyAnswered } from './guards.ts';
import { type Held, type MyAnswer, storedText, type StoredText } from './held.ts';
import { isEmpty } from './texts.ts';

const GATED_MS = 30 * 60_000;

/** Lets the next layer try after a refusal of this way of asking. Any other failure stops the guard. */
function nextLayer(error: unknown): undefined {
  if (isRefusal(error, 'signature', 'forbidden') || hasCode(error, 'PARSE_ERROR')) return undefined;
  throw error;
}

function inState<Value>(page: OpenPage, kind: string, id: string, read: (json: unknown) => Value) {
  try {
    return read(new PageState(page.source).entity(kind, id));
  } catch (error) {
    return nextLayer(error);
  }
}

/** The guards' reads. They are always made afresh, and open no editor. */
export class Reader {
  private questionApiGatedUntil = 0;

  constructor(
    private readonly context: ServiceContext,
    private readonly journal: Journal,
  ) {}

  /** `page` is the link's own page, where the caller has it open. */
  async held(link: WriteLink, call: Call, page?: OpenPage): Promise<Held> {
    if (link.type === 'question')
      return this.onPage(link, call, page, (page) => this.underQuestion(link.id, call, page));
    const { answer, question, account } = await this.answer(link, call, page);
    return { account, question, answer, draft: await this.draft(question.id, call) };
  }

  async draft(id: string, call: Call): Promise<StoredText | null> {
    const from = pageUrl({ type: 'question', id });
    const raw = replies.readDraft(await this.context.gateway.api(replies.draftApi(id), call, { from }));
    const draft = raw && storedText(raw.html, raw.settings);
    return draft && !isEmpty(draft.tree) ? draft : null;
  }

  async answer(
    link: WriteLink,
    call: Call,
    page?: OpenPage,
  ): Promise<Omit<Held, 'draft'> & { answer: MyAnswer }> {
    const byApi = await this.context.gateway
      .api(replies.ownAnswerApi(link.id), call, { from: pageUrl(link) })
      .then(replies.readAnswer)
      .catch(nextLayer);
    const me = await this.context.me(call);
    const isMine = ({ isAuthor, authorId }: replies.RawAnswer) => isAuthor || authorId === me.id;
    const byState = (page: OpenPage) =>
      Promise.resolve(inState(page, 'answers', link.id, replies.readAnswer));
    const isEnough = byApi && (byApi.isWhole || !isMine(byApi));
    const raw = isEnough ? byApi : ((await this.onPage(link, call, page, byState)) ?? byApi);

    if (raw?.id !== link.id)
      throw new ZhihuError('PARSE_ERROR', 'The answer could not be read, so it cannot be changed.');
    if (!isMine(raw)) throw new ZhihuError('NOT_OWNER', 'The answer is not by the signed-in account.');
    if (!raw.isWhole) {
      const message = "Zhihu did not give the answer's whole text, so it cannot be backed up or changed.";
      throw new ZhihuError('PARSE_ERROR', message, { hint: 'Edit this answer on Zhihu.' });
    }
    const url = pageUrl({ type: 'answer', id: raw.id, question_id: raw.question.id });
    const answer = { id: raw.id, url, ...storedText(raw.html, raw.settings, raw.content) };
    return { account: me.id, question: questionOf(raw.question.id, raw.question), answer };
  }

  private async underQuestion(id: string, call: Call, page: OpenPage): Promise<Held> {
    if (!page.url.includes(`/question/${id}`)) {
      throw new ZhihuError('NOT_FOUND', 'The question is missing, or has been merged into another.');
    }
    const state = inState(page, 'questions', id, readQuestion);
    const question = questionOf(id, state);
    let standing = state?.standing ?? standingFromButtons(await headerButtons(page));
    const [me, draft] = [await this.context.me(call), await this.draft(id, call)];

    // Publishing uses a draft up. So if this is the one that we left, it is what 编辑回答 stands for.
    const last = this.journal.entries().find((entry) => entry.question_id === id && entry.account === me.id);
    const isOurs = draft && last?.draft_seen === draft.print && !last.answer_id && last.step !== 'clicked';
    if (standing.is === 'unclear' && isOurs) standing = { is: 'unanswered' };
    if (standing.is === 'unclear' || (standing.is === 'answered' && !standing.id)) {
      const asked =
        (await this.askQuestion(id, call)) ?? (await this.askMyAnswers(me, id, state?.created, call));
      // The list leaves out anonymous answers, and with no draft nothing else explains the button.
      if (asked && (asked.is !== 'unanswered' || (standing.is === 'unclear' && draft))) standing = asked;
    }

    if (standing.is === 'unanswered') return { account: me.id, question, answer: null, draft };
    if (standing.is !== 'answered' || !standing.id) throw alreadyAnswered(standing.is);
    const { answer } = await this.answer({ type: 'answer', id: standing.id, question_id: id }, call);
    return { account: me.id, question, answer, draft };
  }

  private async askQuestion(id: string, call: Call): Promise<Standing | undefined> {
    if (Date.now() < this.questionApiGatedUntil) return undefined;
    const asked = await this.context.gateway
      .api(replies.myAnswerApi(id), call)
      .then(readQuestion)
      .catch(nextLayer);
    if (!asked) this.questionApiGatedUntil = Date.now() + GATED_MS;
    return asked?.standing ?? (asked?.hasRelationship ? { is: 'unanswered' } : undefined);
  }

  /** My newest answers settle it if they are all that I have, or reach back to before the question was asked. */
  private async askMyAnswers(me: Author, id: string, askedAt: number | null | undefined, call: Call) {
    const url = replies.newestAnswersApi(me.url_token ?? me.id ?? '');
    const list = await this.context.gateway.api(url, call).then(replies.readNewestAnswers).catch(nextLayer);
    const found = list?.data.find(({ question }) => question.id === id);
    if (found) return { is: 'answered', id: found.id } satisfies Standing;
    const isAll = list?.paging.is_end || (list?.data.at(-1)?.created_time ?? Infinity) < (askedAt ?? 0);
    return isAll ? ({ is: 'unanswered' } satisfies Standing) : undefined;
  }

  private onPage<Result>(
    link: WriteLink,
    call: Call,
    page: OpenPage | undefined,
    use: (page: OpenPage) => Promise<Result>,
  ) {
    return page ? use(page) : this.context.gateway.page(pageUrl(link), call, use);
  }
}

const questionOf = (id: string, about?: { title: string | null; detail: string | null }): Question => ({
  id,
  url: pageUrl({ type: 'question', id }),
  title: about?.title ?? null,
  detail_html: about?.detail ?? null,
});
