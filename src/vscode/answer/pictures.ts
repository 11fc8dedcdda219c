import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { picturesOf } from '../../richtext/pictures.ts';
import type { Tree } from '../../richtext/tree.ts';
import { hasScheme } from '../../richtext/urls.ts';
import { MAX_LOCAL_PICTURES, MAX_PICTURE_BYTES } from '../../service/writing/limits.ts';
import { digest } from '../../service/writing/texts.ts';
import { Uploads } from '../../service/writing/uploads.ts';
import type { PictureFiles } from '../../tools/writing/pictures.ts';
import type { App } from '../app.ts';

interface Found {
  uri: vscode.Uri;
  stat: vscode.FileStat;
  hash?: string;
}

const isFilePath = (src: string) => !hasScheme(src) || /^file:/i.test(src);

export const folderOf = (uri: vscode.Uri) => vscode.Uri.joinPath(uri, '..');

/** As in the editor's own preview, a leading slash means the workspace folder, or failing that the disk. */
function placesOf(src: string, file: vscode.Uri): vscode.Uri[] {
  const workspace = (vscode.workspace.getWorkspaceFolder(file) ?? vscode.workspace.workspaceFolders?.[0])
    ?.uri;
  const base = file.scheme === 'untitled' ? workspace : folderOf(file);
  const path = /^file:/i.test(src) ? vscode.Uri.parse(src).path : src.replaceAll('\\', '/');
  const onDisk = (absolute: string) => (base ?? vscode.Uri.file('/')).with({ path: absolute });
  if (path.startsWith('//')) return [];
  if (/^[a-z]:\//i.test(path)) return [onDisk(`/${path}`)];
  if (path.startsWith('/'))
    return [...(workspace ? [vscode.Uri.joinPath(workspace, path)] : []), onDisk(path)];
  return base ? [vscode.Uri.joinPath(base, path)] : [];
}

/** The picture files that one Markdown file refers to. They may be on another machine than the extension. */
export class Pictures implements PictureFiles {
  /** Null for a file that is missing. */
  private known = new Map<string, Found | null>();
  /** Where Zhihu already has a file's very bytes. */
  readonly uploaded = new Map<string, string>();

  constructor(private readonly file: vscode.Uri) {}

  async open(src: string) {
    const found = await this.find(src);
    if (!found) throw new Error(t('there is no such file', '找不到该文件'));
    return { size: found.stat.size, read: async () => vscode.workspace.fs.readFile(found.uri) };
  }

  isMissing = (src: string) => this.known.get(src) === null;

  /** The time in the address makes a page load a picture again when its file changes. */
  uriOf(src: string): vscode.Uri | undefined {
    const found = this.known.get(src);
    return found?.uri.with({ query: `t=${found.stat.mtime}` });
  }

  folders = () => [...this.known.values()].flatMap((found) => (found ? [folderOf(found.uri)] : []));

  /** Looks for the files again. */
  async refresh(tree: Tree): Promise<void> {
    const sources = picturesOf(tree).filter(isFilePath).slice(0, MAX_LOCAL_PICTURES);
    this.known = new Map(await Promise.all(sources.map(async (src) => [src, await this.find(src)] as const)));
  }

  /** So that a picture that was published from this file does not count as a change. */
  async findUploads(app: App): Promise<void> {
    const uploads = new Uploads((await app.settings()).home, app.status().account?.id ?? null, new Map());
    for (const [src, found] of this.known) {
      if (!found || found.stat.size > MAX_PICTURE_BYTES) continue;
      found.hash ??= digest(Buffer.from(await vscode.workspace.fs.readFile(found.uri)).toString('base64'));
      const address = uploads.addressOf({ hash: found.hash, name: src, type: '', base64: '' });
      if (address) this.uploaded.set(src, address);
      else this.uploaded.delete(src);
    }
  }

  private async find(src: string): Promise<Found | null> {
    for (const uri of placesOf(src, this.file)) {
      const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
      if (!stat || !(stat.type & vscode.FileType.File)) continue;
      const before = this.known.get(src);
      return before?.stat.mtime === stat.mtime && before.stat.size === stat.size ? before : { uri, stat };
    }
    return null;
  }
}
