import { integer } from '../errors/checks';
import { pickFoodCell } from '../placement/food-cell';
import { pickFreeCell, type CellFilter } from '../placement/free-cell';
import { pickObstacleCell } from '../placement/obstacle-cell';
import { createRandom } from '../random/random';
import type { RandomChoices } from '../twist-api/twist-game';
import type { TwistContext } from './twist-context';

const anywhere: CellFilter = () => true;

export function createRandomChoices(context: TwistContext): RandomChoices {
  const { state } = context;
  const nextKey = (): string =>
    `${context.twist.name} #${context.currentCall().twistState.draws++}`;
  return {
    random: (bound, key = nextKey()) =>
      createRandom(
        state().options.seed,
        key,
      )(context.check(integer(1, 2 ** 32), bound, 'the bound of a draw')),
    pickCell: ({ key = nextKey(), where } = {}) => pickFreeCell(state(), key, where),
    pickFoodCell: ({ key = nextKey(), where } = {}) =>
      pickFoodCell(context.currentCall().draft, key, state().served, where),
    pickObstacleCell: ({ key = nextKey(), margin = 0, where = anywhere } = {}) =>
      pickObstacleCell(state(), key, margin, where),
  };
}
