import { createGame, reduce } from '@snake/core';
import { SnakeBoard, useControlledSnakeGame } from '@snake/react';
import { useReducer, type ReactElement } from 'react';

export default function OwnReducer(): ReactElement {
  const [state, dispatch] = useReducer(reduce, { seed: 1 }, createGame);
  const game = useControlledSnakeGame({ state, onAction: dispatch });
  return <SnakeBoard game={game} />;
}
