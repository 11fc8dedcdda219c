import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { messageOf, ZhihuError } from '../model/error.ts';
import { makePrivateFolder, StateFile } from './state-file.ts';

const partSchema = z.enum(['answer', 'draft']);
type Part = z.infer<typeof partSchema>;

const aboutSchema = z.object({
  version: z.literal(1),
  question_id: z.string(),
  question_title: z.string().nullable(),
  answer_id: z.string().nullable(),
  saved_at: z.string(),
  parts: z.array(partSchema),
});
type About = z.infer<typeof aboutSchema>;

interface Copy {
  html: string;
  markdown: string;
}

const namePattern = /^(?:answer|draft)-\d+-\d{8}T\d{9}Z$/;

/** Copies of answers and drafts from before each write. Nothing here is ever deleted or overwritten. */
export class Backups {
  private readonly folder: string;

  constructor(home: string) {
    this.folder = path.join(home, 'backups');
  }

  /** Gives the path of the first copy's Markdown. The description goes last, so a listed backup is whole. */
  save(
    about: Pick<About, 'question_id' | 'question_title' | 'answer_id'>,
    copies: (Copy & { part: Part })[],
  ): string {
    const saved_at = new Date().toISOString();
    const subject = about.answer_id ? `answer-${about.answer_id}` : `draft-${about.question_id}`;
    const name = `${subject}-${saved_at.replace(/[-:.]/g, '')}`;
    try {
      makePrivateFolder(this.folder);
      for (const { part, html, markdown } of copies) {
        writeFileAtomic.sync(this.pathOf(name, part, 'html'), html, { mode: 0o600 });
        writeFileAtomic.sync(this.pathOf(name, part, 'md'), markdown, { mode: 0o600 });
      }
      this.about(name).write({ version: 1, ...about, saved_at, parts: copies.map(({ part }) => part) });
    } catch (error) {
      const message = `The backup could not be saved, so nothing was written: ${messageOf(error)}`;
      throw new ZhihuError('SERVICE_ERROR', message, {
        hint: `Make sure that ${this.folder} can be written to.`,
      });
    }
    return this.pathOf(name, about.answer_id ? 'answer' : 'draft', 'md');
  }

  /** Newest first. */
  list(): (Omit<About, 'version'> & { name: string })[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return files
      .map((file) => path.basename(file, '.json'))
      .filter((name) => namePattern.test(name))
      .flatMap((name) => {
        const about = this.about(name).read();
        return about ? [{ name, ...aboutSchema.omit({ version: true }).parse(about) }] : [];
      })
      .sort((a, b) => b.saved_at.localeCompare(a.saved_at));
  }

  read(name: string, part: Part): Copy {
    if (!namePattern.test(name) || !this.about(name).read()?.parts.includes(part)) {
      throw new ZhihuError('NOT_FOUND', 'There is no such backup.', { hint: `Look in ${this.folder}.` });
    }
    const text = (ending: string) => readFileSync(this.pathOf(name, part, ending), 'utf8');
    return { html: text('html'), markdown: text('md') };
  }

  private about(name: string): StateFile<About> {
    return new StateFile(path.join(this.folder, `${name}.json`), aboutSchema);
  }

  private pathOf(name: string, part: Part, ending: string): string {
    return path.join(this.folder, `${name}${name.startsWith(part) ? '' : '.draft'}.${ending}`);
  }
}
