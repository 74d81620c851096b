import { SnakeBoard, SnakePad, useSnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

export function APadEach(): ReactElement {
  const game = useSnakeGame({ seed: 1, snakes: 2 });
  return (
    <>
      <SnakeBoard game={game} />
      <div className="row" style={{ justifyContent: 'space-between' }}>
        <SnakePad game={game} player={0} aria-label="Player 1" />
        <SnakePad game={game} player={1} aria-label="Player 2" />
      </div>
    </>
  );
}
