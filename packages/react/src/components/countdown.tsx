import { useState, type ReactElement } from 'react';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { UNSELECTABLE } from './button';
import { useDefaultStyle } from './styling';
import { getPlacementStyle, useCardPlacement } from './use-card-placement';

/** Shows the seconds left before a start or a resume. `Announcer` speaks them. */
export function Countdown(): ReactElement {
  const { store, countdown, appearance } = useBoard('SnakeField');
  const [element, setElement] = useState<HTMLElement | null>(null);
  const placement = useCardPlacement(store, element);
  const defaultStyle = useDefaultStyle();
  const text = cssColor(appearance.theme, 'text');
  return (
    <div
      ref={setElement}
      aria-hidden
      data-snake-countdown=""
      style={{
        ...UNSELECTABLE,
        ...getPlacementStyle(placement),
        pointerEvents: 'none',
        ...defaultStyle({
          minWidth: '1.6em',
          borderRadius: '.8em',
          background: cssColor(appearance.theme, 'panel'),
          boxShadow: `0 0 0 2px ${text},0 4px 14px #0005`,
          fontSize: 'clamp(14px,15cqmin,72px)',
          fontWeight: 800,
          lineHeight: 1.6,
          textAlign: 'center',
        }),
      }}
    >
      {countdown}
    </div>
  );
}
