import { DIRECTIONS, opposite, type Direction } from '../board/direction';
import { neighbour } from '../board/geometry';
import { FOOD, FREE, read, write } from '../board/grid';
import { createRandom } from '../random/random';
import type { GameState, PlacedFood } from '../state/game-state';
import type { Twist } from './twist';

function firstHeading({ options }: GameState, food: PlacedFood): Direction {
  return DIRECTIONS[createRandom(options.seed, 'drift', food.spot)(4)]!;
}

function float(draft: GameState, food: PlacedFood): PlacedFood {
  const ahead = food.heading ?? firstHeading(draft, food);
  for (const heading of [ahead, opposite(ahead)]) {
    const spot = neighbour(draft.options, food.spot, heading);
    if (read(draft, spot) !== FREE) continue;
    write(draft, food.spot, FREE);
    write(draft, spot, FOOD);
    return { ...food, spot, heading };
  }
  return { ...food, heading: ahead };
}

/** Foods move one cell every other tick, oldest first, and bounce off whatever is in the way. */
export const drift: Twist = {
  served(draft) {
    // The other twists have added theirs by now. Older foods are shared with the last state.
    for (const food of draft.food.filter(({ serving }) => serving === draft.served)) {
      food.heading = firstHeading(draft, food);
    }
  },

  settled(draft) {
    if (draft.tick % 2 === 0) draft.food = draft.food.map((food) => float(draft, food));
  },
};
