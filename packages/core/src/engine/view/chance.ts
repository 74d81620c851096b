import { integer } from '../../errors/checks';
import { pickFoodCell } from '../../placing/food-cell';
import { pickFreeCell, type Suits } from '../../placing/free-cell';
import { pickObstacleCell } from '../../placing/obstacle-cell';
import { createRandom } from '../../random/random';
import type { GameChance } from '../../twist-kit/twist-game';
import type { Desk } from './desk';

const anywhere: Suits = () => true;

export function chance(desk: Desk): GameChance {
  const { state } = desk;
  const nextKey = (): string => `${desk.twist.name} #${desk.current().own.draws++}`;
  return {
    random: (bound, key = nextKey()) =>
      createRandom(
        state().options.seed,
        key,
      )(desk.check(integer(1, 2 ** 32), bound, 'the bound of a draw')),
    pickCell: ({ key = nextKey(), where } = {}) => pickFreeCell(state(), key, where),
    pickFoodCell: ({ key = nextKey(), where } = {}) =>
      pickFoodCell(state(), key, state().served, where),
    pickObstacleCell: ({ key = nextKey(), margin = 0, where = anywhere } = {}) =>
      pickObstacleCell(state(), key, margin, where),
  };
}
