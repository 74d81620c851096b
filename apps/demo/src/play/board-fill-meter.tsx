import { selectLength, selectWalls, type GameState } from '@snake/core';
import { useSnakeSelector, type SnakeGame } from '@snake/react';
import type { ReactElement } from 'react';
import { useWords } from '../words/use-words';

function selectPercentFilled(state: GameState): number {
  const { cols, rows } = state.options;
  return Math.floor((100 * selectLength(state)) / (cols * rows - selectWalls(state).length));
}

/** Shows what percentage of the board the snake covers. */
export function BoardFillMeter({ game }: { game: SnakeGame }): ReactElement {
  const words = useWords();
  const percent = useSnakeSelector(game, selectPercentFilled);
  return (
    <label className="meter">
      <span>{words.filled}</span>
      <b aria-hidden>{percent}%</b>
      <progress max={100} value={percent} />
    </label>
  );
}
