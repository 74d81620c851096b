import { SnakeBoard, useSnakeGame, type SnakeGameOptions } from '@snake/react';
import { useEffect, type ReactNode } from 'react';

/** A board that takes the focus, counts down and starts. */
export function Game(options: SnakeGameOptions): ReactNode {
  const game = useSnakeGame({ countdown: 3, ...options });
  const { start } = game;
  useEffect(() => start(), [start]);
  return <SnakeBoard game={game} keyboard="window" stats={['score', 'time']} />;
}
