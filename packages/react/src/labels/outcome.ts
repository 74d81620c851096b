import { selectSnake, selectWinner, type GameState } from '@snake/core';
import { countPlayers, hasEnded, isOverFor } from '../players/players';
import { fill, namePlayer, type BoardLabels } from './labels';

/** A headline for where the game stands, and the cause of a person's death if there is one. */
export function describeStatus(
  state: GameState,
  people: number[],
  labels: BoardLabels,
): [headline: string, cause?: string] {
  if (!isOverFor(state, people)) return [labels[state.status]];

  const winner = selectWinner(state);
  const cause = people.length < 2 && selectSnake(state, people[0]).cause;
  const headline =
    !hasEnded(state) || countPlayers(state) === 1
      ? labels[state.status === 'won' ? 'won' : 'over']
      : winner === null
        ? labels.draw
        : fill(labels.winner, { player: namePlayer(labels, winner) });
  return cause ? [headline, labels[`${cause}Death`]] : [headline];
}
