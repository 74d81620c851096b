import type { ReactElement } from 'react';
import { Icon, type IconName } from '../../controls/icon';

export interface KeyButtonProps {
  icon: IconName;
  label: string;
  /** The name of the key that does the same. */
  shortcut?: string;
  onClick: () => void;
}

export function KeyButton({ icon, label, shortcut, onClick }: KeyButtonProps): ReactElement {
  return (
    <button className="button key-button" aria-keyshortcuts={shortcut} onClick={onClick}>
      <Icon name={icon} />
      {label}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}
