import * as vscode from 'vscode';
import { type Failure, toFailure } from '../../model/error.ts';
import { failureText } from '../../model/failure-text.ts';
import { t } from '../../model/language.ts';
import { clip, firstChars } from '../../model/text.ts';
import type { Hit } from '../../open-platform/hits.ts';
import { search } from '../../open-platform/search.ts';
import type { App } from '../app.ts';
import { accessOf } from './access.ts';
import type { Row, Shown } from './discussions-view.ts';
import { asText, byline, EXCERPT_CHARS, titleOf } from './hit-text.ts';

/** The platform always returns something. Below this score it is seldom about the paper. */
const STRONG_SCORE = 1.6;

/** One client of the platform allows no more. */
const QUERY_CHARS = 100;

const action = (label: string, icon: string, command: string): Row => ({
  label,
  iconPath: new vscode.ThemeIcon(icon),
  command: { title: label, command },
});
const searchAgain = () => action(t('Search Again', '重新搜索'), 'refresh', 'zhihu.searchDiscussionsAgain');

function hitRow(hit: Hit): Row {
  const isWeak = (hit.score ?? STRONG_SCORE) < STRONG_SCORE;
  const facts = [isWeak && t('Weak match', '弱相关'), byline(hit)].filter(Boolean).join(' · ');
  const excerpt = clip(hit.excerpt ?? '', EXCERPT_CHARS);
  const shared = {
    tooltip: new vscode.MarkdownString(
      [`### ${asText(titleOf(hit))}`, asText(facts), asText(excerpt)].join('\n\n'),
    ),
    command:
      hit.content_type === 'web'
        ? { title: '', command: 'vscode.open', arguments: [vscode.Uri.parse(hit.url)] }
        : { title: '', command: 'zhihu.open', arguments: [hit.url] },
  };
  return {
    ...shared,
    label: titleOf(hit),
    iconPath: isWeak
      ? new vscode.ThemeIcon('circle-large-outline', new vscode.ThemeColor('descriptionForeground'))
      : new vscode.ThemeIcon(hit.content_type === 'article' ? 'book' : 'comment'),
    collapsibleState: vscode.TreeItemCollapsibleState.Expanded,
    // A side bar is too narrow for these to follow the title on its line.
    children: [facts, excerpt].filter(Boolean).map((description) => ({ ...shared, label: '', description })),
  };
}

function results(title: string, hits: Hit[]): Shown {
  const least = vscode.workspace.getConfiguration('zhihu.discussions').get('minScore', 0.5);
  const rows = hits.filter(({ score = least }) => score >= least).map(hitRow);
  return rows.length
    ? { rows, message: t(`“${title}”`, `《${title}》`) }
    : {
        rows: [searchAgain()],
        message: t(`No discussion of “${title}” was found.`, `没有找到关于《${title}》的讨论。`),
      };
}

function failed(failure: Failure): Shown {
  if (failure.error === 'NO_SECRET') return { rows: [], needsSecret: true };
  const { title, advice, action: next } = failureText(failure);
  return {
    message: t(`${title}. ${failure.message} ${advice}`, `${title}。${advice}（${failure.message}）`),
    rows: [...(next ? [action(next.label, 'arrow-right', next.command)] : []), searchAgain()],
    needsSecret: failure.error === 'BAD_SECRET',
  };
}

/** Resolves to a function, so that a change of the least score redraws the view without another search. */
export async function findDiscussions(
  app: App,
  title: string,
  options: { fresh: boolean; signal: AbortSignal },
): Promise<() => Shown> {
  try {
    const { rows } = await search(await accessOf(app), 'official', firstChars(title, QUERY_CHARS), options);
    return () => results(title, rows);
  } catch (error) {
    const failure = toFailure(error);
    if (failure.error !== 'CANCELLED') app.log.error(`${failure.error}: ${failure.message}`);
    return () => failed(failure);
  }
}
