import { selectFood, selectSnake } from '@snake/core';
import { SnakeBoard, SnakeScoreBar, useSnakeGame, useSnakeSelector } from '@snake/react';
import type { SnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

const SIZE = { cols: 16, rows: 12 };

// Only this component reads the cells, so only it renders on every tick.
function Drawing({ game }: { game: SnakeGame }): ReactElement {
  const { cells } = useSnakeSelector(game, selectSnake);
  const food = useSnakeSelector(game, selectFood);
  return (
    <svg
      aria-hidden
      viewBox={`-0.5 -0.5 ${SIZE.cols} ${SIZE.rows}`}
      style={{ background: '#fdf6e3' }}
    >
      {food.map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r={0.35} fill="#c33" />
      ))}
      <polyline
        points={cells.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill="none"
        stroke="#234"
        strokeWidth={0.7}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export default function SvgSnake(): ReactElement {
  const game = useSnakeGame({ ...SIZE, seed: 1 });
  const next = {
    ready: { label: 'Start', act: game.start },
    playing: { label: 'Pause', act: game.pause },
    paused: { label: 'Resume', act: game.resume },
    over: { label: 'Reset', act: game.restart },
    won: { label: 'Reset', act: game.restart },
  }[game.status];

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      {/* The board still brings the keys and the speech. Without it, call `game.turn` yourself. */}
      <SnakeBoard game={game}>
        <SnakeScoreBar />
        <Drawing game={game} />
      </SnakeBoard>
      <button onClick={next.act}>{next.label}</button>
    </div>
  );
}
