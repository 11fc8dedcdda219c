import type { Call } from '../../model/call.ts';
import { ZhihuError } from '../../model/error.ts';
import { type ContentLink, pageUrl } from '../../model/link.ts';
import { countChars } from '../../richtext/to-text.ts';
import { toZhihuHtml } from '../../richtext/to-zhihu-html.ts';
import { Backups } from '../../store/backups.ts';
import { Journal } from '../../store/journal.ts';
import { WriteQuota } from '../../store/write-quota.ts';
import type { Handlers } from '../api/method.ts';
import type { Change, writingMethods, Written } from '../api/writing.ts';
import type { ServiceContext } from '../context.ts';
import { finishUrl } from './failures.ts';
import { guardQuota } from './guards.ts';
import { draftPart, pendingDraft, revisionOf } from './held.ts';
import { settle } from './history.ts';
import { makePlan } from './plan.ts';
import { Reader } from './reader.ts';
import { survey } from './survey.ts';
import { Write } from './write.ts';

/** The page, the answer or the account, the draft, the read-back, the click, and the read after it. */
const REQUESTS_PER_WRITE = 6;
const BUSY_RETRY_MS = 10_000;

export function createWriting(
  context: ServiceContext,
  reads: { forget(link: ContentLink): unknown },
): Handlers<typeof writingMethods> {
  const { gateway } = context;
  const { home } = context.settings();
  const journal = new Journal(home);
  const reader = new Reader(context, journal);
  const parts = { context, reader, journal };
  const quota = () => new WriteQuota(context.settings()).read();
  const lastWriteTo = (id: string) => journal.entries().find(({ question_id }) => question_id === id);
  let isWriting = false;

  async function write(change: Change, outcome: Written['outcome'], call: Call): Promise<Written> {
    const plan = makePlan(change, outcome);
    if (isWriting)
      throw new ZhihuError('RATE_LIMITED', 'Another write is under way.', { retry_after_ms: BUSY_RETRY_MS });
    // A repeat may have landed, and then it gets its result whatever the quota says.
    if (!journal.entries().some(({ key }) => key === plan.key)) guardQuota(quota());
    isWriting = true;
    try {
      const requests = Math.min(REQUESTS_PER_WRITE, context.settings().maxPerMinute);
      return await gateway.reserving(requests, call, (call) =>
        gateway.page(pageUrl(plan.link), call, async (page) => {
          call.onProgress?.({ message: { en: 'Reading what Zhihu holds', zh: '正在读取知乎上的内容' } });
          const found = await survey(parts, plan, call, page);
          try {
            if (found.landed) return found.landed;
            guardQuota(quota());
            return await new Write(parts, found, page, call).run();
          } finally {
            if (outcome !== 'draft') await forgetReads(found.held.question.id);
          }
        }),
      );
    } finally {
      isWriting = false;
    }
  }

  async function forgetReads(questionId: string): Promise<void> {
    const id = lastWriteTo(questionId)?.answer_id;
    if (id) await reads.forget({ type: 'answer', id });
    await reads.forget({ type: 'question', id: questionId });
  }

  return {
    async pull({ link }, call) {
      const held = await reader.held(link, call);
      settle(journal, held);
      const { question, answer } = held;
      const draft = pendingDraft(held);
      return {
        question,
        answer: answer && { id: answer.id, url: answer.url, html: answer.html },
        draft: draft && { html: draft.html },
        disclaimer: held.draft?.settings.disclaimer_type ?? answer?.settings.disclaimer_type ?? null,
        revision: revisionOf(held),
      };
    },

    async pullDraft({ question_id }, call) {
      const draft = await reader.draft(question_id, call);
      return { html: draft?.html ?? null, revision: draft && draftPart(question_id, draft) };
    },

    async previewWrite(change, call) {
      const plan = makePlan(change, change.link.type === 'answer' ? 'edited' : 'published');
      const { held, whole, uploads, landed, notices } = await survey(parts, plan, call);
      return {
        question: held.question,
        url: held.answer?.url ?? held.question.url,
        current_html: held.answer?.html ?? '',
        next_html: toZhihuHtml(uploads.resolve(whole, { byPath: true }), { form: 'stored' }),
        chars: countChars(whole),
        revision: landed ? landed.revision : revisionOf(held),
        landed,
        notices,
      };
    },

    saveDraft: (change, call) => write(change, 'draft', call),
    publish: (change, call) => write(change, 'published', call),
    submitEdit: (change, call) => write(change, 'edited', call),
    writeQuota: () => Promise.resolve(quota()),

    unfinishedWrite({ question_id }) {
      const entry = lastWriteTo(question_id);
      if (!entry || entry.step === 'landed') return Promise.resolve(null);
      const { differences, plain_differs, backup_path } = entry;
      const clicked = entry.step === 'clicked';
      return Promise.resolve({
        clicked,
        differences,
        plain_differs,
        backup_path,
        finish_url: finishUrl(entry),
      });
    },

    backups: () => Promise.resolve(new Backups(home).list()),
    readBackup: ({ name, part }) => Promise.resolve().then(() => new Backups(home).read(name, part)),
  };
}
