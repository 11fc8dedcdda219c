import { type ComponentChildren, h } from 'preact';
import { useEffect } from 'preact/hooks';
import { type IconName, icons } from './icons.ts';
import './controls.css';

export const Icon = ({ name }: { name: IconName }) => (
  <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: icons[name] }} />
);

interface ButtonProps {
  children: ComponentChildren;
  onClick: () => void;
  icon?: IconName;
  primary?: boolean;
  disabled?: boolean;
}

/** The toolkit's button. It looks the same and takes clicks before the toolkit has loaded. */
export function Button({ children, onClick, icon, primary = false, disabled = false }: ButtonProps) {
  useEffect(() => void requestIdleCallback(() => void import('./toolkit.ts'), { timeout: 500 }), []);
  return h(
    'vscode-button',
    {
      appearance: primary ? 'primary' : 'secondary',
      disabled,
      onClick: () => disabled || onClick(),
    },
    // The toolkit would take a span for an icon.
    <div class="with-icon">
      {icon && <Icon name={icon} />}
      {children}
    </div>,
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: (event: MouseEvent) => void;
  pressed?: boolean;
  disabled?: boolean;
}

/** Disabled by ARIA alone, so that it keeps the keyboard's focus. */
export const IconButton = ({ icon, label, onClick, pressed, disabled }: IconButtonProps) => (
  <button
    class="icon-button"
    title={label}
    aria-label={label}
    aria-pressed={pressed}
    aria-disabled={disabled}
    onClick={(event) => disabled || onClick(event)}
  >
    <Icon name={icon} />
  </button>
);

/** A quiet button that reads like a link. */
export const TextButton = ({ children, onClick, icon, disabled }: Omit<ButtonProps, 'primary'>) => (
  <button class="text-button with-icon" aria-disabled={disabled} onClick={() => disabled || onClick()}>
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

interface TabsProps<Id> {
  label: string;
  tabs: { id: Id; label: ComponentChildren }[];
  selected: Id;
  onSelect: (id: Id) => void;
  small?: boolean;
}

/** Arrow keys move the focus and Enter selects, since a tab may cost a request. */
export function Tabs<Id extends string>({ label, tabs, selected, onSelect, small }: TabsProps<Id>) {
  function moveFocus({ key, target }: KeyboardEvent) {
    if (!(target instanceof Element)) return;
    const neighbour = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[
      key
    ];
    if (neighbour instanceof HTMLElement) neighbour.focus();
  }
  return (
    <div class={small ? 'tabs small' : 'tabs'} role="tablist" aria-label={label} onKeyDown={moveFocus}>
      {tabs.map(({ id, label }) => (
        <button
          key={id}
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
