import { messageOf, ZhihuError } from '../../model/error.ts';

/** Files as a front reaches them. A path is a list of names under the folder that the user chose. */
export interface Files {
  /** Empty when the folder does not exist. */
  list(path: string[]): Promise<string[]>;
  read(path: string[]): Promise<Uint8Array>;
  /** Creates the folders on the way, and leaves either the old file or the new one. */
  write(path: string[], bytes: Uint8Array): Promise<void>;
  remove(path: string[]): Promise<void>;
}

/** One folder of an export. It is listed once, however many items go into it. */
export class Folder {
  private listing: Promise<Set<string>> | undefined;

  constructor(
    private readonly files: Files,
    readonly path: string[] = [],
  ) {}

  child(name: string): Folder {
    return new Folder(this.files, [...this.path, name]);
  }

  async find(matches: (name: string) => boolean): Promise<string | undefined> {
    return [...(await this.names())].find(matches);
  }

  /** Asks the disk again: the user may have changed the folder during a long export. */
  async readText(name: string): Promise<string | undefined> {
    const path = [...this.path, name];
    try {
      return new TextDecoder().decode(await this.files.read(path));
    } catch (error) {
      if ((await this.list()).has(name)) throw unusable(error);
      return undefined;
    }
  }

  async write(name: string, data: string | Uint8Array): Promise<void> {
    await this.files.write([...this.path, name], Buffer.from(data)).catch(fail);
    (await this.names()).add(name);
  }

  async remove(name: string): Promise<void> {
    if ((await this.names()).delete(name)) await this.files.remove([...this.path, name]).catch(fail);
  }

  private names(): Promise<Set<string>> {
    return (this.listing ??= this.list());
  }

  private async list(): Promise<Set<string>> {
    return new Set(await this.files.list(this.path).catch(fail));
  }
}

const unusable = (error: unknown) =>
  new ZhihuError('INVALID_PARAM', `The export folder cannot be used: ${messageOf(error)}`, {
    hint: 'Choose a folder that you can write to and that has free space.',
  });

function fail(error: unknown): never {
  throw unusable(error);
}
