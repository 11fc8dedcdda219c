import type { ComponentChildren } from 'preact';
import { t } from '../../src/model/language.ts';
import { Button, Icon } from './controls.tsx';
import type { IconName } from './icons.ts';
import type { Problem } from './messages.ts';
import './notices.css';

/** One line that says something about what is shown, with any next step among its children. */
export const Notice = ({ icon = 'info', children }: { icon?: IconName; children: ComponentChildren }) => (
  <div class="notice" role="status">
    <Icon name={icon} />
    <div class="notice-text">{children}</div>
  </div>
);

interface ErrorStateProps {
  problem: Problem;
  onAction: () => void;
  onRetry: () => void;
  /** Stands in place of the page's content, not beside it. */
  whole?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** Says what went wrong and offers the next step. */
export const ErrorState = ({ problem, onAction, onRetry, whole, children }: ErrorStateProps) => (
  <div class={whole ? 'problem whole' : 'problem notice'} role="alert">
    <Icon name="warning" />
    <div>
      <p class="problem-title">{problem.title}</p>
      <p>{problem.advice}</p>
      {problem.detail && <p class="problem-detail">{problem.detail}</p>}
      <div class="buttons">
        {problem.action && (
          <Button primary onClick={onAction}>
            {problem.action}
          </Button>
        )}
        <Button primary={!problem.action} onClick={onRetry}>
          {t('Try Again', '重试')}
        </Button>
        {children}
      </div>
    </div>
  </div>
);
