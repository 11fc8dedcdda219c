import type { ComponentChildren } from 'preact';
import { t } from '../../src/model/language.ts';
import { IconButton } from '../shared/controls.tsx';
import { runCommand } from './commands.ts';
import { Waiting } from './loading.tsx';
import type { Frame, Head } from './messages.ts';
import { act } from './state.ts';
import './toolbar.css';

export const isContent = (head?: Head) => ['answer', 'article', 'pin', 'question'].includes(head?.kind ?? '');

/** Opens the editor's own context menu below the button. */
function showMenu(event: MouseEvent) {
  if (!(event.currentTarget instanceof Element)) return;
  const { left, bottom } = event.currentTarget.getBoundingClientRect();
  event.stopPropagation();
  event.currentTarget.dispatchEvent(
    new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }),
  );
}

interface ToolbarProps {
  frame: Frame;
  head?: Head;
  outlined: boolean;
  /** Panels that hang below the bar. */
  children: ComponentChildren;
}

export const Toolbar = ({ frame, head, outlined, children }: ToolbarProps) => (
  <header class="toolbar" data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <IconButton
      icon="arrowLeft"
      label={t('Back', '后退')}
      disabled={!frame.canGoBack}
      onClick={act('back')}
    />
    <IconButton
      icon="arrowRight"
      label={t('Forward', '前进')}
      disabled={!frame.canGoForward}
      onClick={act('forward')}
    />
    <IconButton icon="refresh" label={t('Refresh', '刷新')} onClick={act('refresh')} />
    <span class="toolbar-status">
      {head && (frame.busy || frame.siblings?.busy) && <Waiting waitingUntil={frame.waitingUntil} />}
      {/* The whole message is at the top of the text, which may be scrolled away. */}
      {head && frame.problem && (
        <span class="toolbar-problem" aria-hidden="true" title={frame.problem.advice}>
          {frame.problem.title}
        </span>
      )}
    </span>
    {frame.siblings && (
      <span class="toolbar-group">
        <IconButton
          icon="chevronLeft"
          label={t('Previous answer (P)', '上一个回答 (P)')}
          disabled={!frame.siblings.previous}
          onClick={act('previous')}
        />
        <IconButton
          icon="chevronRight"
          label={t('Next answer (N)', '下一个回答 (N)')}
          disabled={!frame.siblings.next}
          onClick={act('next')}
        />
      </span>
    )}
    <IconButton
      icon="listTree"
      label={t('Outline (O)', '目录 (O)')}
      pressed={outlined}
      onClick={() => runCommand('outline')}
    />
    <IconButton icon="search" label={t('Find (/)', '查找 (/)')} onClick={() => runCommand('find')} />
    {isContent(head) && (
      <IconButton
        icon={frame.starred ? 'starFull' : 'starEmpty'}
        label={t('Star', '星标')}
        pressed={frame.starred}
        onClick={act('star')}
      />
    )}
    <IconButton
      icon={frame.pinned ? 'pinned' : 'pin'}
      label={t('Keep this tab open', '保留此标签页')}
      pressed={frame.pinned}
      onClick={act('pin')}
    />
    <IconButton icon="ellipsis" label={t('More actions', '更多操作')} onClick={showMenu} />
    {children}
  </header>
);
