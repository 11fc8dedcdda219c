import type { Phrase } from '../../model/language.ts';
import type { Saved } from './saver.ts';

export class Report {
  /** The file of a single item, or the folder of a list. */
  path: string[] = [];
  readonly counts = { saved: 0, present: 0, edited: 0, unsupported: 0, missingPictures: 0 };
  readonly failed: { url: string; message: string }[] = [];
  readonly notices: Phrase[] = [];
  /** What ended a list early: a cancellation or a failure. Exporting again carries on from there. */
  stoppedBy: unknown;

  add({ outcome, missingPictures = 0 }: Saved): void {
    this.counts[outcome]++;
    this.counts.missingPictures += missingPictures;
  }

  note(notice: Phrase | undefined): void {
    if (notice && !this.notices.some(({ en }) => en === notice.en)) this.notices.push(notice);
  }

  summary(): Phrase {
    const { saved, present, edited, unsupported, missingPictures } = this.counts;
    const failed = this.failed.length;
    const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
    const sentences: [number, string, string][] = [
      [saved || Number(!present && !edited), `Exported ${counted(saved, 'item')}.`, `已导出 ${saved} 项。`],
      [present, `Already there: ${counted(present, 'item')}.`, `${present} 项此前已导出。`],
      [
        edited,
        `Left alone: ${counted(edited, 'file')} that you changed.`,
        `你修改过的 ${edited} 个文件保持不变。`,
      ],
      [
        unsupported,
        `Skipped ${counted(unsupported, 'item')} with no text, such as videos.`,
        `已略过 ${unsupported} 项视频等非文字内容。`,
      ],
      [failed, `Could not read ${counted(failed, 'item')}.`, `${failed} 项无法读取。`],
      [
        missingPictures,
        `Could not save ${counted(missingPictures, 'picture')}; export again to retry.`,
        `${missingPictures} 张图片未能保存，再次导出可重试。`,
      ],
    ];
    const said = [
      ...sentences.filter(([count]) => count > 0).map(([, en, zh]) => ({ en, zh })),
      ...this.notices,
    ];
    return { en: said.map(({ en }) => en).join(' '), zh: said.map(({ zh }) => zh).join('') };
  }
}
