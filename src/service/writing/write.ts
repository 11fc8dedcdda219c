import { AnswerEditor } from '../../browser/answer-editor/index.ts';
import { fromPlaywright } from '../../browser/faults.ts';
import type { OpenPage } from '../../browser/open-page.ts';
import type { Call } from '../../model/call.ts';
import { toFailure, ZhihuError } from '../../model/error.ts';
import { plainEquivalent } from '../../richtext/plain.ts';
import { toZhihuHtml } from '../../richtext/to-zhihu-html.ts';
import type { Entry } from '../../store/journal.ts';
import { WriteQuota } from '../../store/write-quota.ts';
import type { Written } from '../api/writing.ts';
import { backUp } from './back-up.ts';
import { confirm } from './confirm.ts';
import { differs, refusedByZhihu, stoppedEarly, unconfirmed } from './failures.ts';
import { awaitKnownText, chooseFilling, fill } from './fill.ts';
import { alreadyAnswered } from './guards.ts';
import type { StoredText } from './held.ts';
import { resultOf, type Survey, type WritingParts } from './survey.ts';
import { fingerprint } from './texts.ts';
import { changedSettings, textDifferences } from './verify.ts';

/** Other clients wait from 5 to 60 s for the editor's autosave. */
const AUTOSAVE_MS = 60_000;
const ANOTHER_SAVE_MS = 3000;
const MAX_READS = 3;

/** One write, in its fixed order: backup, journal and quota, paste, read the draft back, click once, read the answer. */
export class Write {
  private readonly editor: AnswerEditor;
  private readonly purpose: 'new' | 'edit';

  constructor(
    private readonly parts: WritingParts,
    private readonly survey: Survey,
    page: OpenPage,
    private readonly call: Call,
  ) {
    this.editor = new AnswerEditor(page, parts.context.settings().navTimeoutMs, call.signal);
    this.purpose = survey.held.answer ? 'edit' : 'new';
  }

  async run(): Promise<Written> {
    const { context } = this.parts;
    const { plan, held, whole, uploads } = this.survey;
    const backup_path = backUp(context.settings().home, held);
    let entry: Entry | undefined;
    try {
      this.report('Opening the editor', '正在打开编辑器');
      await this.editor.controls.openEditor(this.purpose);
      if ((await this.editor.controls.purpose()) !== this.purpose) {
        throw held.answer
          ? new ZhihuError('CONFLICT', 'Zhihu opened the editor for a new answer.')
          : alreadyAnswered('answered');
      }
      await awaitKnownText(this.editor, this.survey);
      const filling = chooseFilling(this.survey, (await this.editor.look()).filled);
      const shown = held.draft ?? held.answer;
      const isThere = shown !== null && fingerprint(shown.tree) === fingerprint(uploads.resolve(whole));

      this.call.signal?.throwIfAborted();
      entry = this.begin(backup_path, filling.keep || null);
      this.report('Putting the text in', '正在写入内容');
      if (plan.disclaimer) await this.editor.controls.chooseDisclaimer(plan.disclaimer);
      if (!isThere) await fill(this.editor, filling, uploads, this.call);
      const { signature } = await this.editor.look();
      const draft = await this.readBack(entry, isThere);
      if (plan.outcome !== 'draft') return await this.publish(entry, signature);

      this.parts.journal.note(entry, { step: 'landed' });
      const notices = draft ? changedSettings({ disclaimer_type: plan.disclaimer }, draft.settings) : [];
      return resultOf(plan, { ...held, draft }, backup_path, notices);
    } catch (error) {
      const cause = fromPlaywright(error, context.settings().navTimeoutMs);
      if (!entry || toFailure(cause).error === 'WRITE_UNVERIFIED') throw cause;
      throw entry.step === 'clicked'
        ? unconfirmed(entry, toFailure(cause).message)
        : stoppedEarly(entry, cause);
    } finally {
      await this.editor.leave();
    }
  }

  private get meant() {
    return this.survey.uploads.resolve(this.survey.whole);
  }

  private report(en: string, zh: string): void {
    this.call.onProgress?.({ message: { en, zh } });
  }

  private begin(backup_path: string | null, kept_blocks: number | null): Entry {
    const { plan, held, history } = this.survey;
    const entry: Entry = {
      key: plan.key,
      account: held.account,
      question_id: held.question.id,
      answer_id: held.answer?.id ?? null,
      at: Date.now(),
      step: 'editing',
      meant: toZhihuHtml(this.meant, { form: 'stored' }),
      disclaimer: plan.disclaimer,
      answer_before: held.answer?.print ?? null,
      draft_before: held.draft?.print ?? null,
      draft_before_was_ours: history.hasLeftOverDraft,
      draft_seen: null,
      answer_after: null,
      kept_blocks,
      backup_path,
      differences: [],
      plain_differs: fingerprint(plainEquivalent(plan.tree)) !== fingerprint(plan.tree),
    };
    new WriteQuota(this.parts.context.settings()).use();
    this.parts.journal.note(entry);
    return entry;
  }

  /** Only the server's draft proves what the editor holds. */
  private async readBack(entry: Entry, isUntouched: boolean): Promise<StoredText | null> {
    const { plan, held, whole, uploads } = this.survey;
    this.report('Checking the draft that Zhihu saved', '正在核对知乎保存的草稿');
    if (!isUntouched) await this.editor.saved(AUTOSAVE_MS);
    else if (plan.disclaimer) await this.editor.saved(ANOTHER_SAVE_MS);
    const kept = { ...this.survey.history.settings, ...(plan.disclaimer && { disclaimer_type: null }) };

    for (let reads = 1; ; reads++) {
      const draft = await this.parts.reader.draft(held.question.id, this.call);
      const stored = draft ?? (isUntouched ? held.answer : null);
      const isStale = !isUntouched && draft?.print === entry.draft_before;
      const differences = [
        ...textDifferences(this.meant, isStale ? null : stored),
        ...(draft ? changedSettings(kept, draft.settings) : []),
      ];
      if (differences.length > 0 && reads < MAX_READS && (await this.editor.saved(ANOTHER_SAVE_MS))) continue;
      // A draft that has passed is the better record: it has all of Zhihu's names for each picture.
      const meant = differences.length === 0 && stored ? stored.html : entry.meant;
      this.parts.journal.note(entry, {
        step: 'read_back',
        meant,
        draft_seen: draft?.print ?? null,
        differences,
      });
      if (differences.length > 0) throw differs(entry);
      if (draft) uploads.follow(whole, draft.tree);
      return draft;
    }
  }

  private async publish(entry: Entry, signature: string): Promise<Written> {
    const { context, journal } = this.parts;
    const { controls } = this.editor;
    this.report('Publishing', '正在发布');
    await controls.readyToSubmit(this.purpose);
    const clicked = await context.gateway.paced('publish', this.call, async () => {
      if ((await this.editor.look()).signature !== signature) {
        throw new ZhihuError('CONFLICT', "The text in Zhihu's editor changed after it had been checked.");
      }
      this.call.signal?.throwIfAborted();
      journal.note(entry, { step: 'clicked' });
      return controls.submit(this.purpose);
    });
    const reply = await clicked.reply;
    if (reply?.accepted === false) {
      journal.note(entry, { step: 'read_back' });
      throw refusedByZhihu(reply);
    }
    this.report('Checking the published answer', '正在核对已发布的回答');
    // It is too late to cancel.
    return confirm(this.parts, this.survey, entry, reply, { ...this.call, signal: undefined });
  }
}
