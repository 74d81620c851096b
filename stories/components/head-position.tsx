import { selectHead } from '@snake/core';
import { SnakeBoard, useSnakeGame, useSnakeSelector, type SnakeGame } from '@snake/react';
import type { ReactElement } from 'react';

// This renders whenever the head moves. Its parent doesn't.
function Position({ game }: { game: SnakeGame }): ReactElement {
  const { x, y } = useSnakeSelector(game, selectHead);
  return (
    <p>
      The head is at ({x}, {y}).
    </p>
  );
}

export default function HeadPosition(): ReactElement {
  const game = useSnakeGame({ seed: 1, wrap: true });
  return (
    <>
      <Position game={game} />
      <SnakeBoard game={game} />
    </>
  );
}
