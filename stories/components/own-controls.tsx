import { SnakeBoard, useSnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

export function OwnControls(): ReactElement {
  const game = useSnakeGame({ seed: 1, wrap: true });
  return (
    <>
      <div className="row">
        <button onClick={game.start}>Start</button>
        <button onClick={game.pause}>Pause</button>
        <button onClick={game.resume}>Resume</button>
        <button onClick={game.restart}>Restart</button>
        <span>
          {game.status}, with {game.score} points
        </span>
      </div>
      <SnakeBoard game={game} />
    </>
  );
}
