import { selectHead } from '@snake/core';
import { useContext, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { getPlayerNameOrYou } from '../labels/describe-outcome';
import { hasJustRespawned } from '../players/players';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { UNSELECTABLE } from './button';
import { GridContext } from './grid-context';
import { useDefaultStyle } from './styling';

function Marker({ player }: { player: number }): ReactElement {
  const board = useBoard('SnakeField');
  const { store, options, appearance, labels } = board;
  const x = useStore(store, ({ state }) => selectHead(state, player).x);
  const y = useStore(store, ({ state }) => selectHead(state, player).y);

  const { cell } = useContext(GridContext)!;
  const defaultStyle = useDefaultStyle();
  // The marker is above the head, unless that would put it outside the field.
  const isBelow = y < options.rows / 4;
  const ink = cssColor(appearance.theme, 'text');
  const across = (x + 0.5) / options.cols;
  return (
    <div
      data-snake-you=""
      style={{
        ...UNSELECTABLE,
        position: 'absolute',
        left: `calc(50% + ${x + 0.5 - options.cols / 2}*${cell})`,
        top: `calc(50% + ${(isBelow ? y + 1 : y) - options.rows / 2}*${cell})`,
        translate: isBelow ? '-50% 0' : '-50% -100%',
        display: 'flex',
        flexDirection: isBelow ? 'column-reverse' : 'column',
        alignItems: 'center',
        ...defaultStyle({ fontSize: 'clamp(10px,3cqw,14px)' }),
        whiteSpace: 'nowrap',
        pointerEvents: 'none',
      }}
    >
      <span
        style={defaultStyle({
          padding: '.1em .6em',
          borderRadius: '.5em',
          background: ink,
          color: cssColor(appearance.theme, 'panel'),
          // Near a side, the label shifts inwards while its arrow stays on the head.
          translate: `${(0.5 - across) * 50}% 0`,
        })}
      >
        {getPlayerNameOrYou(board, player, labels)}
      </span>
      <span
        style={defaultStyle({
          width: '.8em',
          height: '.45em',
          background: ink,
          clipPath: isBelow ? 'polygon(50% 0,100% 100%,0 100%)' : 'polygon(0 0,100% 0,50% 100%)',
        })}
      />
    </div>
  );
}

/**
 * Marks the only human's snake with "You": before a game with several snakes, and after a lost
 * life.
 */
export function YouMarker(): ReactElement | null {
  const { store, status, humans, standings, isOver } = useBoard('SnakeField');
  const isBack = useStore(store, ({ state, ui }) => hasJustRespawned(state, ui.humans));
  const isNeeded = (isBack && !isOver) || (status === 'ready' && standings.length > 1);
  return isNeeded && humans.length === 1 ? <Marker player={humans[0]!} /> : null;
}
