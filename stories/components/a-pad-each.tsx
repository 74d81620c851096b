import { SnakeBoard, SnakePad, useSnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

export default function APadEach(): ReactElement {
  const game = useSnakeGame({ seed: 1, snakes: 2 });
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <SnakeBoard game={game} />
      <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between' }}>
        <SnakePad game={game} player={0} aria-label="Player 1" />
        <SnakePad game={game} player={1} aria-label="Player 2" />
      </div>
    </div>
  );
}
