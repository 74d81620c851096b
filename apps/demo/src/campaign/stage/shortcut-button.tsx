import type { ReactElement } from 'react';
import { Icon, type IconName } from '../../controls/icon';

interface ShortcutButtonProps {
  icon: IconName;
  label: string;
  /** The label of the keyboard shortcut. */
  shortcut?: string;
  autoFocus?: boolean;
  onClick: () => void;
}

export function ShortcutButton({
  icon,
  label,
  shortcut,
  ...rest
}: ShortcutButtonProps): ReactElement {
  return (
    <button className="button key-button" aria-keyshortcuts={shortcut} {...rest}>
      <Icon name={icon} />
      {label}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}
