import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import { runCommand } from '../input/commands';
import { focusBoard } from '../store/board-elements';
import type { MiniStore } from './mini-store';

interface MiniButtonProps extends ComponentProps<'button'> {
  store: MiniStore;
  command: 'start' | 'pause';
}

const BUTTON_STYLE: CSSProperties = {
  // Removes the page's button styles, and restores the browser's focus ring.
  all: 'revert',
  padding: 0,
  border: 0,
  borderRadius: 8,
  outlineOffset: -2,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  cursor: 'pointer',
  touchAction: 'manipulation',
};

export function MiniButton({ store, command, style, ...rest }: MiniButtonProps): ReactElement {
  function onClick(): void {
    // The command hides this button, and the focus would be lost with it.
    focusBoard(store);
    runCommand(store, command);
  }
  return <button type="button" {...rest} onClick={onClick} style={{ ...BUTTON_STYLE, ...style }} />;
}
