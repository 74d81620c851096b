import { selectHead } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { frameWidth } from '../draw/finish';
import { namePlayer } from '../labels/outcome';
import { cssColor } from '../themes/theme';
import { useBoard } from './board-context';
import { UNSELECTABLE } from './button';

function Marker({ player }: { player: number }): ReactElement {
  const board = useBoard('SnakeField');
  const { store, options, look, labels } = board;
  const x = useStore(store, ({ state }) => selectHead(state, player).x);
  const y = useStore(store, ({ state }) => selectHead(state, player).y);

  const frame = 2 * frameWidth(look.theme);
  const cell = `min(100cqw/${options.cols + frame},100cqh/${options.rows + frame})`;
  // It stands towards the top, unless it would leave the field there.
  const isBelow = y < options.rows / 4;
  const ink = cssColor(look.theme, 'text');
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
        fontSize: 'clamp(10px,3cqw,14px)',
        whiteSpace: 'nowrap',
        pointerEvents: 'none',
      }}
    >
      <span
        style={{
          padding: '.1em .6em',
          borderRadius: '.5em',
          background: ink,
          color: cssColor(look.theme, 'panel'),
          // Near a side, the tag leans inwards and its point stays on the head.
          translate: `${(0.5 - across) * 50}% 0`,
        }}
      >
        {namePlayer(board, player, labels)}
      </span>
      <span
        style={{
          width: '.8em',
          height: '.45em',
          background: ink,
          clipPath: isBelow ? 'polygon(50% 0,100% 100%,0 100%)' : 'polygon(0 0,100% 0,50% 100%)',
        }}
      />
    </div>
  );
}

/** On a ready board with several snakes, points out the one that a lone person steers. */
export function YouMarker(): ReactElement | null {
  const { status, people, standings } = useBoard('SnakeField');
  const isNeeded = status === 'ready' && people.length === 1 && standings.length > 1;
  return isNeeded ? <Marker player={people[0]!} /> : null;
}
