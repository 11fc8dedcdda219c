import { existsSync } from 'node:fs';
import type { Author } from '../model/member.ts';
import type { Status } from '../model/status.ts';
import type { Notes, ProfileNotes } from '../store/profile-notes.ts';

type Login = NonNullable<Notes['login']>;

/** Who is signed in, as far as the cookie and Zhihu's replies have shown. It sends no request. */
export class LoginState {
  private login: Login | undefined;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly profileDir: string,
    private readonly notes: ProfileNotes,
    private readonly onChange: () => void,
  ) {
    this.login = notes.read().login;
  }

  get hasProfile(): boolean {
    return existsSync(this.profileDir);
  }

  get status(): Pick<Status, 'login' | 'account'> {
    if (!this.login) return { login: this.hasProfile ? 'unknown' : 'signed_out', account: null };
    return { login: this.login.signed_in ? 'signed_in' : 'signed_out', account: this.login.account };
  }

  get fingerprint(): string | null {
    return this.login?.fingerprint ?? null;
  }

  /** There is a cookie, and Zhihu has turned it down. */
  get expired(): boolean {
    return this.login?.signed_in === false && this.login.fingerprint !== null;
  }

  onAccountChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** A different cookie may be a different person, so the name goes with the old one. */
  sawCookie(fingerprint: string | null): void {
    if (this.login?.fingerprint === fingerprint) return;
    this.set({ signed_in: fingerprint !== null, account: null, fingerprint });
  }

  confirmed(account: Author): void {
    this.set({ signed_in: true, account, fingerprint: this.fingerprint });
  }

  refused(): void {
    this.set({ signed_in: false, account: null, fingerprint: this.fingerprint });
  }

  private set(next: Login): void {
    const before = this.login;
    if (JSON.stringify(before) === JSON.stringify(next)) return;
    this.login = next;
    if (this.hasProfile) this.notes.update({ login: next });
    if (before && (before.signed_in !== next.signed_in || before.fingerprint !== next.fingerprint)) {
      for (const listener of this.listeners) listener();
    }
    this.onChange();
  }
}
