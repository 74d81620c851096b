import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { hasTrait } from '../../state/kinds';
import type { View } from '../sight/view';
import type { Lanes } from './lanes';
import { rejoin } from './rejoin';
import { toCells, toRoad } from './road';
import { findRoute } from './route-search';
import { movesUntilSafe } from './safety';

/** Where food moves, one plan in this many is an idle move. */
const IDLES = 8;

/** A chase after moving food can fall into step with it for ever. An idle move breaks the step. */
function idles({ game }: View): boolean {
  return hasTrait(game, 'movesFood') && createRandom(0, `idle ${game.tick}`)(IDLES) === 0;
}

/** The next steps along the lanes: to a meal if the snake is safe, and otherwise to safety. */
export function planOnLanes(view: View, bothWays: Lanes[]): CellIndex[] | undefined {
  const choices = bothWays
    .map((lanes) => ({ lanes, moves: movesUntilSafe(view, lanes) }))
    .sort((a, b) => a.moves - b.moves);

  for (const { lanes, moves } of choices) {
    const road = toRoad(view, lanes);
    const waits = moves > 0 || !road.meals.length || idles(view);
    const route = (waits && rejoin(road, moves || 1)) || (!moves && findRoute(road));
    if (route) return toCells(view, lanes, route);
  }
}
