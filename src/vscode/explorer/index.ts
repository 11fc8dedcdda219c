import type { App } from '../app.ts';
import { type CommandName, titledCommands, untitledCommands } from './command-names.ts';
import { Tree, type Trees, type ViewName } from './tree.ts';

async function start(app: App, trees: Trees) {
  const [{ Explorer }, { actionsOf }] = await Promise.all([import('./explorer.ts'), import('./actions.ts')]);
  const explorer = new Explorer(app, trees);
  return { views: explorer.views, actions: actionsOf(app, explorer) };
}

export function register(app: App): void {
  let started: ReturnType<typeof start> | undefined;
  const load = () => (started ??= start(app, trees));
  const tree = (name: ViewName) => new Tree(name, async () => (await load()).views[name].roots());
  const trees: Trees = {
    search: tree('search'),
    followees: tree('followees'),
    feeds: tree('feeds'),
    collections: tree('collections'),
    library: tree('library'),
  };
  app.context.subscriptions.push(...Object.values(trees));

  for (const name of [...(Object.keys(titledCommands) as CommandName[]), ...untitledCommands]) {
    app.command(`zhihu.${name}`, async (...args) => (await load()).actions[name](...args));
  }
}
