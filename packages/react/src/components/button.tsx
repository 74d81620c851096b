import type { ComponentPropsWithoutRef, CSSProperties, MouseEvent, ReactElement } from 'react';
import { Icon } from './icon';
import { useDefaultStyle, usePartStyle } from './styling';

interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  /** SVG path data on a 24×24 grid, drawn as a line. */
  icon?: string;
}

export const PLAY_ICON = 'M8 6l10 6-10 6z';
export const PAUSE_ICON = 'M9 6v12M15 6v12';

/** Stops a double tap from selecting the board's own text. The host's text stays selectable. */
export const UNSELECTABLE: CSSProperties = { userSelect: 'none', WebkitUserSelect: 'none' };

/** Moves the focus to the board. If a clicked button kept it, Space would not reach the game. */
export function focusRoot(control: Element): void {
  const root = control.closest<HTMLElement>('[data-snake-board],[data-snake-replay]');
  root?.focus({ preventScroll: true });
}

function leaveFocusOnRoot(event: MouseEvent): void {
  event.preventDefault();
  focusRoot(event.currentTarget);
}

const BUTTON_STYLE: CSSProperties = {
  // Removes the page's button styles, and restores the browser's focus ring.
  all: 'revert',
  ...UNSELECTABLE,
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  minWidth: 40,
  minHeight: 40,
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

/** A button that shows an icon or text. */
export function Button({ icon, children, ...rest }: ButtonProps): ReactElement {
  const defaultStyle = useDefaultStyle();
  return (
    <button
      type="button"
      title={rest['aria-label']}
      onMouseDown={leaveFocusOnRoot}
      {...rest}
      {...usePartStyle('button', BUTTON_STYLE, rest)}
    >
      {icon ? (
        <Icon path={icon} size={24} style={defaultStyle({ width: 24, height: 24 })} />
      ) : (
        children
      )}
    </button>
  );
}
