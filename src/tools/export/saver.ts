import type { Call } from '../../model/call.ts';
import type { Content } from '../../model/content.ts';
import { contentKey, type ContentLink } from '../../model/link.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { mapPictures, picturesOf } from '../../richtext/pictures.ts';
import { toMarkdown } from '../../richtext/to-markdown.ts';
import { toText } from '../../richtext/to-text.ts';
import type { Service } from '../../service/api/index.ts';
import { markdownOf } from './document.ts';
import type { Folder } from './folder.ts';
import { type Facts, factsIfUnedited, withFrontMatter } from './front-matter.ts';
import { safeName, tagOf } from './names.ts';
import { PICTURES, savePictures } from './pictures.ts';
import { readThreads } from './threads.ts';

const UNTITLED_CHARS = 24;

export interface Saved {
  /** `present`: the file already there is as good. `edited`: the user has changed it, so it was left alone. */
  outcome: 'saved' | 'present' | 'edited';
  path: string[];
  missingPictures?: number;
}

function titleOf({ content_type, title, author, html }: Content): string {
  const words = title || toText(fromHtml(html)).slice(0, UNTITLED_CHARS);
  // The answers to one question share its title, and a long title would push a name at its end out.
  return content_type === 'answer' && author?.name ? `${author.name} - ${words}` : words;
}

/** Writes items into one folder. */
export class Saver {
  private readonly pictures: Folder;

  constructor(
    private readonly zhihu: Service,
    private readonly folder: Folder,
    private readonly wantsComments: boolean,
    private readonly call: Call,
  ) {
    this.pictures = folder.child(PICTURES);
  }

  /** Sends no request for an item that has a complete file, unless `inHand` shows that it has changed. */
  async saveIfNeeded(link: ContentLink, inHand: Content | null): Promise<Saved> {
    const file = await this.fileOf(link);
    if (file && !file.facts) return this.result('edited', file.name);
    if (file?.facts && this.isComplete(file.facts, inHand)) return this.result('present', file.name);
    return this.save(link, inHand ?? (await this.zhihu.content({ link }, this.call)));
  }

  async save(link: ContentLink, content: Content): Promise<Saved> {
    const file = await this.fileOf(link);
    if (file && !file.facts) return this.result('edited', file.name);
    if (file?.facts?.truncated === false && content.truncated) return this.result('present', file.name);

    const name = file?.name ?? `${safeName(titleOf(content), contentKey(link))}.md`;
    const { text, missing } = await this.render(
      link,
      content,
      this.wantsComments || file?.facts?.with_comments,
    );
    // Comments and pictures take a while, during which the user may have edited the file.
    const now = await this.folder.readText(name);
    if (now !== undefined && !factsIfUnedited(now)) return this.result('edited', name);
    await this.folder.write(name, text);
    return { ...this.result('saved', name), missingPictures: missing };
  }

  private async render(link: ContentLink, content: Content, with_comments = false) {
    const asksForComments = with_comments && content.comment_count !== 0;
    const threads = asksForComments ? await readThreads(this.zhihu, link, this.call) : undefined;
    const comments = threads?.rows.flatMap((thread) => [thread, ...thread.replies]) ?? [];
    const trees = new Map([content, ...comments].map(({ html }) => [html, fromHtml(html)]));
    const urls = [...trees.values()].flatMap(picturesOf);
    const { paths, missing } = await savePictures(this.zhihu, this.pictures, urls, this.call);
    const body = markdownOf(content, threads, (html) =>
      toMarkdown(mapPictures(trees.get(html) ?? fromHtml(html), (url) => paths.get(url) ?? url)),
    );
    return { text: withFrontMatter(content, { with_comments, missing_pictures: missing }, body), missing };
  }

  private isComplete(facts: Facts, inHand: Content | null): boolean {
    const hasChanged =
      inHand && (inHand.updated_at !== facts.updated_at || (facts.truncated && !inHand.truncated));
    return !hasChanged && facts.missing_pictures === 0 && (facts.with_comments || !this.wantsComments);
  }

  private async fileOf(link: ContentLink) {
    const ending = `${tagOf(contentKey(link))}.md`;
    const name = await this.folder.find((name) => name.endsWith(ending));
    const text = name && (await this.folder.readText(name));
    return name && text !== undefined ? { name, facts: factsIfUnedited(text) } : undefined;
  }

  private result(outcome: Saved['outcome'], name: string): Saved {
    return { outcome, path: [...this.folder.path, name] };
  }
}
