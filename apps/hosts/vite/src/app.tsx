import { SnakeBoard, useSnakeGame, useSnakeSelector } from '@snake/react';
import { useState, version, type ReactElement } from 'react';

export function App(): ReactElement {
  const [endings, setEndings] = useState(0);
  const game = useSnakeGame({ seed: 1, onGameOver: () => setEndings((count) => count + 1) });
  const tick = useSnakeSelector(game, (state) => state.tick);
  return (
    <main style={{ maxWidth: 500 }}>
      <h1>React {version}</h1>
      <p>Ticks: {tick}</p>
      <p>Status: {game.status}</p>
      <p>Endings: {endings}</p>
      <SnakeBoard game={game} />
    </main>
  );
}
