import { encodeReplay } from '@snake/core/replay';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';

export default function Contest(): ReactElement {
  const [entry, setEntry] = useState('');
  const game = useSnakeGame({
    seed: 'contest',
    timeLimitMs: 30_000,
    can: { pause: false, restart: false },
    onGameOver: ({ replay }) => setEntry(encodeReplay(replay!)),
  });
  return (
    <>
      <SnakeBoard game={game} />
      <p style={{ overflowWrap: 'anywhere' }}>
        {entry ? `Your entry: ${entry}` : 'One try, with no pause.'}
      </p>
    </>
  );
}
