import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { UNSELECTABLE } from './button';
import { chooseCardEdge } from './card-placement';
import { useDefaultStyle } from './styling';

/** Shows the seconds left before a start or a resume. `Announcer` speaks them. */
export function Countdown(): ReactElement {
  const { store, countdown, appearance } = useBoard('SnakeField');
  const edge = useStore(store, chooseCardEdge);
  const defaultStyle = useDefaultStyle();
  const text = cssColor(appearance.theme, 'text');
  return (
    <div
      aria-hidden
      data-snake-countdown=""
      style={{
        ...UNSELECTABLE,
        position: 'absolute',
        left: '50%',
        [edge]: '12%',
        translate: '-50%',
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
