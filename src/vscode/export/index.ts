import type { App } from '../app.ts';

export function register(app: App): void {
  app.command('zhihu.export', async (target) => (await import('./export.ts')).exportTarget(app, target));
  app.command('zhihu.copyMarkdown', async (target) => (await import('./copy.ts')).copyMarkdown(app, target));
}
