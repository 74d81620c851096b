import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { escapeAfter } from './escape';
import { best, findFood } from './search';
import { openSteps, type View } from './view';

/** The step that keeps the tail in reach by the longest way round, or else leaves the most room. */
export function playForTime(view: View): CellIndex | undefined {
  // Always taking the longest way can repeat one loop for ever, with the food never safe to fetch.
  const random = createRandom(0, `stall ${view.game.tick}`);
  const wanders = random(4) === 0;
  return best(openSteps(view, view.head), (step) => {
    const { route, room } = escapeAfter(view, [step]);
    return route ? view.opensAt.length + (wanders ? random(4) : route.length) + 1 : room;
  });
}

/** Goes for the nearest food, but only if the tail will still be in reach after the meal. */
export function forage(view: View): CellIndex | undefined {
  const route = findFood(view);
  return route && escapeAfter(view, route).route ? route[0] : playForTime(view);
}
