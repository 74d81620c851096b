import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { hasTrait } from '../../state/kinds';
import { isStalled } from '../stalling';
import { landingCell } from '../pathfinding/escape-route';
import { toAreaIndex } from '../pathfinding/search-area';
import { openSteps, withBlockedSteps, type BoardMap } from '../pathfinding/board-map';

/** The open steps on which the snake could collide with another head and lose. */
export function headCollisionSteps(map: BoardMap): CellIndex[] {
  const { game, snake, area } = map;
  const threatened = game.snakes
    .filter((other) => other !== snake && !other.death && other.length >= snake.length)
    .flatMap(({ head }) =>
      openSteps(map, toAreaIndex(area, head)).map((step) => landingCell(map, step)),
    );
  return openSteps(map, map.head).filter((step) => threatened.includes(landingCell(map, step)));
}

/**
 * When nothing kills, two snakes can block each other for ever: both want one cell, or each waits
 * for the other's tail. So on half of the ticks, chosen at random, a bot avoids such cells.
 */
export function yieldToOthers(map: BoardMap): BoardMap {
  const { game, snake, head, opensAt } = map;
  if (!hasTrait(game, 'deathless') || game.snakes.length === 1) return map;
  if (createRandom(0, `give way ${snake.player} ${game.tick}`)(2)) return map;
  const tails = isStalled(game) ? openSteps(map, head).filter((step) => opensAt[step]) : [];
  return withBlockedSteps(map, [...headCollisionSteps(map), ...tails]);
}
