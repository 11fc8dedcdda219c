import * as vscode from 'vscode';
import type { App } from '../app.ts';
import { DiscussionsView } from './discussions-view.ts';
import { registerModels } from './models.ts';

const secretCommands = () => import('./secret-commands.ts');
const questionCommands = () => import('./question-commands.ts');

export function register(app: App): void {
  const discussions = new DiscussionsView(app);
  app.command('zhihu.setAccessSecret', async () => (await secretCommands()).setSecret(app));
  app.command('zhihu.testConnection', async () => (await secretCommands()).testConnection(app));
  app.command('zhihu.removeAccessSecret', async () => (await secretCommands()).removeSecret(app));
  app.command('zhihu.findDiscussions', async () => {
    const paper = await (await import('./current-paper.ts')).currentPaper();
    if (paper) await discussions.find(paper.title);
  });
  app.command('zhihu.searchDiscussionsAgain', () => discussions.searchAgain());
  app.command('zhihu.draftQuestion', async () => (await questionCommands()).draftQuestion(app));
  app.command('zhihu.copyQuestion', async (uri, part) => (await questionCommands()).copyQuestion(uri, part));
  // VS Code runs no participant until a model is picked, and it picks one without tools only in Ask mode.
  app.command('zhihu.askZhida', () =>
    vscode.commands.executeCommand('workbench.action.chat.open', {
      mode: 'ask',
      query: '@zhihu ',
      isPartialQuery: true,
    }),
  );

  // Some forks lack either chat API.
  const { chat, lm }: Partial<typeof vscode> = vscode;
  if (typeof lm?.registerLanguageModelChatProvider === 'function') registerModels(app);
  if (typeof chat?.createChatParticipant === 'function') {
    const participant = chat.createChatParticipant('zhihu.chat', async (...request) =>
      (await import('./participant.ts')).respond(app, ...request),
    );
    participant.iconPath = new vscode.ThemeIcon('comment-discussion');
    app.context.subscriptions.push(participant);
  }
}
