import { useEffect } from 'preact/hooks';
import type { PageCommand } from './messages.ts';
import { currentSelection } from './selection.ts';
import { act, send } from './state.ts';

const commands = new EventTarget();

export function runCommand(command: PageCommand): void {
  if (command === 'find' || command === 'outline') commands.dispatchEvent(new Event(command));
  else send({ type: command, selection: currentSelection() });
}

export function useCommand(command: PageCommand, run: () => void): void {
  useEffect(() => {
    commands.addEventListener(command, run);
    return () => commands.removeEventListener(command, run);
  });
}

/** Esc in the text goes to find or, without it, the outline. */
const closePanel = () =>
  document.querySelector('.floating')?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));

const plainKeys: Record<string, (() => void) | undefined> = {
  n: act('next'),
  p: act('previous'),
  o: () => runCommand('outline'),
  '/': () => runCommand('find'),
  escape: closePanel,
};

// Keys with a modifier are the editor's keybindings, which a person can change.
document.addEventListener('keydown', (event) => {
  const run = plainKeys[event.key.toLowerCase()];
  const hasOwnKeys = run === closePanel ? '.floating, dialog' : 'input, dialog';
  if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && event.target.closest(hasOwnKeys)) return;
  event.preventDefault();
  run();
});
