import { SnakeBoard, SnakeField, useSnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

export default function OwnScoreBar(): ReactElement {
  const game = useSnakeGame({ seed: 1, wrap: true });
  // These also give the board the focus, so the keys work straight after a click.
  const next = {
    ready: { label: 'Start', act: game.start },
    playing: { label: 'Pause', act: game.pause },
    paused: { label: 'Resume', act: game.resume },
    over: { label: 'Try again', act: game.restart },
    won: { label: 'Play again', act: game.restart },
  }[game.status];

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <div style={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <strong>
          {game.score} apples, best {game.best}
        </strong>
        <button onClick={next.act}>{next.label}</button>
      </div>
      {/* With only the field inside it, the board has no score bar and no screens. */}
      <SnakeBoard game={game}>
        <SnakeField />
      </SnakeBoard>
    </div>
  );
}
