import { SnakeBoard, useSnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

export default function OwnControls(): ReactElement {
  const game = useSnakeGame({ seed: 1, wrap: true });
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <button onClick={game.start}>Start</button>
        <button onClick={game.pause}>Pause</button>
        <button onClick={game.resume}>Resume</button>
        <button onClick={game.restart}>Restart</button>
        <span>
          {game.status}, with {game.score} points
        </span>
      </div>
      <SnakeBoard game={game} />
    </div>
  );
}
