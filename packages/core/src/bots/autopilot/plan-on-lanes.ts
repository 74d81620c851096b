import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { hasTrait } from '../../state/kinds';
import type { BoardMap } from '../pathfinding/board-map';
import type { Lanes } from './lanes';
import { findIdleRoute } from './idle-route';
import { laneRouteToCells, toLaneMap } from './lane-map';
import { findBestRoute } from './route-search';
import { movesUntilSafe } from './safety';

/** When food moves, one plan in this many is a move without a goal. */
const IDLE_MOVE_ODDS = 8;

/** A chase after moving food can repeat for ever. An idle move breaks the cycle. */
function makesIdleMove({ game }: BoardMap): boolean {
  return hasTrait(game, 'movesFood') && createRandom(0, `idle ${game.tick}`)(IDLE_MOVE_ODDS) === 0;
}

/**
 * The next steps along the lanes: to a meal if the body is on the lanes, and otherwise onto them.
 */
export function planOnLanes(map: BoardMap, bothDirections: Lanes[]): CellIndex[] | undefined {
  const choices = bothDirections
    .map((lanes) => ({ lanes, moves: movesUntilSafe(map, lanes) }))
    .sort((a, b) => a.moves - b.moves);

  for (const { lanes, moves } of choices) {
    const laneMap = toLaneMap(map, lanes);
    const waits = moves > 0 || !laneMap.meals.length || makesIdleMove(map);
    const route =
      (waits && findIdleRoute(laneMap, moves || 1)) || (!moves && findBestRoute(laneMap));
    if (route) return laneRouteToCells(map, lanes, route);
  }
}
