import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { findEscapeAfter } from '../pathfinding/escape-route';
import { stepToSafeFood } from '../pathfinding/safe-steps';
import { maxBy } from '../pathfinding/breadth-first';
import { openSteps, type BoardMap } from '../pathfinding/board-map';
import { headCollisionSteps } from './head-collisions';
import { territoryAfter } from './territory';

/** Doubling its share of the board is worth as much as being this many moves nearer to food. */
const TERRITORY_WEIGHT = 3.5;
/** Large enough that no gain in food or territory outweighs any danger. */
const DANGER_WEIGHT = 1e6;

/** The `hard` rival: it avoids danger first, and then competes for food and territory. */
export function pickHardStep(map: BoardMap): CellIndex | undefined {
  const { game, snake } = map;
  const others = game.snakes.filter((other) => other !== snake && !other.death);
  if (!others.length) return stepToSafeFood(map);

  const risky = headCollisionSteps(map);
  const roomNeeded = snake.length + snake.growth + 2;
  const farthest = map.area.cols + map.area.rows;
  // Without a little randomness, two of these bots can mirror each other for ever.
  const random = createRandom(0, `contest ${snake.player} ${game.tick}`);

  return maxBy(openSteps(map, map.head), (step) => {
    const { route: toTail, cellsReached } = findEscapeAfter(map, [step]);
    const { mine, theirs, movesToFood } = territoryAfter(map, step, others);

    // A dead end is certain death. A collision or being enclosed depends on what the opponent does.
    const deadEnd = toTail ? 0 : cellsReached < roomNeeded ? 5 - cellsReached / roomNeeded : 0.1;
    const collision = risky.includes(step) ? 2 : 0;
    const enclosed = Math.max(1 - mine / roomNeeded, 0);

    const space = Math.log2((mine + 1) / (theirs + 1));
    const gain = TERRITORY_WEIGHT * space - Math.min(movesToFood, farthest) + random(100) / 100;
    return gain - DANGER_WEIGHT * (deadEnd + collision + enclosed);
  });
}
