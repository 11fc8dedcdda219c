import type { App } from '../app.ts';
import { Branches, type Marks } from './branches.ts';
import type { Row, Tree, ViewName } from './tree.ts';

/** What the five views have in common. Each says which rows stand at its top. */
export abstract class View {
  protected readonly branches: Branches;

  constructor(
    protected readonly app: App,
    name: ViewName,
    protected readonly tree: Tree,
    protected readonly marks: Marks,
  ) {
    this.branches = new Branches(app, name, marks, () => tree.redraw());
  }

  abstract roots(): Row[];

  get lists() {
    return this.branches.lists;
  }

  /** A view with no rows shows its welcome text, which has the sign-in button. */
  protected get signedOut(): boolean {
    return this.app.status().login === 'signed_out';
  }

  /** Whatever is open is read again; the rest when it is next opened. */
  reset({ fresh }: { fresh: boolean }): void {
    for (const [, list] of this.lists) list.clear({ fresh });
    this.tree.redraw();
  }
}
