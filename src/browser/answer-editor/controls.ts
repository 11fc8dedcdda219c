import type { Locator, Page } from 'playwright-core';
import type { Disclaimer } from '../../model/disclaimer.ts';
import { ZhihuError } from '../../model/error.ts';
import { ignore, within } from '../../model/waiting.ts';
import { parseJson } from '../../site/json.ts';
import { disclaimerLabels, editorSelectors as is, labels } from '../../site/writing/editor.ts';
import { isPublishCall, type PublishReply, readPublishReply } from '../../site/writing/replies.ts';
import type { Patience } from './patience.ts';

/** Whether the editor is for a new answer, or for an edit of a published one. */
type Purpose = 'new' | 'edit';

const CLICK_MS = 3000;

const missing = (what: string) => new ZhihuError('PARSE_ERROR', `Zhihu's page shows no ${what}.`);

/** The buttons around the text area. */
export class Controls {
  constructor(
    private readonly tab: Page,
    private readonly patience: Patience,
  ) {}

  /** A click may come before the page's scripts, or land on the sticky header, so each button is tried in turn. */
  async openEditor(purpose: Purpose): Promise<void> {
    const inHeader = (label: RegExp) => this.button(is.questionButtons, label);
    const buttons =
      purpose === 'new'
        ? inHeader(labels.write).or(inHeader(labels.resume))
        : inHeader(labels.resume).or(this.button(is.answerButtons, labels.edit));
    const isOpen = () => this.tab.locator(is.content).first().isVisible();
    let tries = 0;
    const opened = await this.patience.until(async () => {
      const count = await buttons.count();
      if (count === 0 || (await isOpen())) return isOpen();
      const click = buttons.nth(tries++ % count).click({ timeout: CLICK_MS });
      return click.then(() => this.patience.until(isOpen, CLICK_MS), ignore);
    });
    if (!opened) throw missing(tries ? 'answer editor' : 'button that opens the answer editor');
  }

  async purpose(): Promise<Purpose> {
    const purpose = await this.patience.until(async () => {
      if (await this.submitButton('edit').isVisible()) return 'edit';
      return (await this.submitButton('new').isVisible()) && 'new';
    });
    if (!purpose) throw missing('publish button');
    return purpose;
  }

  async chooseDisclaimer(disclaimer: Disclaimer): Promise<void> {
    const anyLabel = new RegExp(
      Object.values(disclaimerLabels)
        .map(({ source }) => source)
        .join('|'),
    );
    const choice = this.visible(is.choice, anyLabel).first();
    const chosen = () => this.visible(is.choice, disclaimerLabels[disclaimer]).first().isVisible();
    const settings = this.button(is.form, labels.settings).first();
    const folded = !(await choice.isVisible());
    if (folded) await this.click(settings, '发布设置 button');
    if (!(await chosen())) {
      await this.click(choice, '创作声明 list');
      await this.click(
        this.visible(is.option, disclaimerLabels[disclaimer]).first(),
        `choice for ${disclaimer}`,
      );
      if (!(await this.patience.until(chosen))) throw missing(`${disclaimer} as the chosen 创作声明`);
    }
    if (folded) await settings.click({ timeout: CLICK_MS }).catch(ignore);
  }

  /** Makes sure that the click can land, without making it. */
  async readyToSubmit(purpose: Purpose): Promise<void> {
    await this.click(this.submitButton(purpose), 'publish button that can be clicked', true);
  }

  /** Clicks once. Undefined when Zhihu does not say in time how it went. It heeds no cancellation. */
  async submit(purpose: Purpose): Promise<{ reply: Promise<PublishReply | undefined> }> {
    const timeout = this.patience.timeoutMs;
    const heard = this.tab
      .waitForResponse((response) => isPublishCall(response.url()), { timeout })
      .then(async (response) => readPublishReply(parseJson(await response.text())))
      .catch(ignore);
    await this.submitButton(purpose).click({ timeout }).catch(ignore);
    return { reply: within(timeout, heard, ignore) };
  }

  private submitButton(purpose: Purpose): Locator {
    return this.button(is.form, purpose === 'new' ? labels.publish : labels.submitEdit).first();
  }

  private button(scope: string, label: RegExp): Locator {
    return this.visible(`${scope} button`, label);
  }

  private visible(selector: string, hasText: RegExp): Locator {
    return this.tab.locator(selector).filter({ hasText, visible: true });
  }

  private async click(target: Locator, name: string, trial = false): Promise<void> {
    await target.click({ trial, timeout: this.patience.timeoutMs }).catch((error: unknown) => {
      throw this.tab.isClosed() ? error : missing(name);
    });
  }
}
