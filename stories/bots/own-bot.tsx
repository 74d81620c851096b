import { selectFood, selectHead } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { ReactElement } from 'react';

// It only ever goes right or down, which is enough on a board that wraps.
const greedy: Bot = (state, player) => {
  const [food] = selectFood(state);
  return food?.x === selectHead(state, player).x ? 'down' : 'right';
};

export default function GreedyBot(): ReactElement {
  return <SnakeBoard seed={1} wrap bots={[greedy]} timeScale={2} />;
}
