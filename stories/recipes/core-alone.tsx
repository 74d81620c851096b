import { createGame, formatLevel, reduce, selectScore, selectTickMs } from '@snake/core';
import { useEffect, useReducer, type ReactElement } from 'react';

const DIRECTIONS = ['left', 'up', 'down', 'right'] as const;

export default function TextSnake(): ReactElement {
  const [game, dispatch] = useReducer(
    reduce,
    { cols: 20, rows: 10, seed: 1, wrap: true, speed: { tickMs: 400 } },
    createGame,
  );
  const tickMs = selectTickMs(game);

  // The core has no clock, so the ticks are yours to send.
  useEffect(() => {
    if (game.status !== 'playing') return;
    const timer = setInterval(() => dispatch({ type: 'tick' }), tickMs);
    return () => clearInterval(timer);
  }, [game.status, tickMs]);

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <pre style={{ margin: 0, letterSpacing: '0.3em' }}>{formatLevel(game)}</pre>
      <p role="status">
        Score {selectScore(game)}, {game.status}
      </p>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        {DIRECTIONS.map((direction) => (
          <button key={direction} onClick={() => dispatch({ type: 'turn', direction })}>
            {direction}
          </button>
        ))}
        <button onClick={() => dispatch({ type: 'restart' })}>restart</button>
      </div>
    </div>
  );
}
