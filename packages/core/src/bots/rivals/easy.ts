import { toCell, type CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { isStalled } from '../stalling';
import { maxBy, findRouteToGoal } from '../pathfinding/breadth-first';
import { openSteps, directionToStep, type BoardMap } from '../pathfinding/board-map';

/** On one tick in this many it ignores the food, so that a beginner can get there first. */
const IGNORE_FOOD_ODDS = 4;

/** The `easy` rival: it takes the open step that is nearest to food in a straight line. */
export function pickEasyStep(map: BoardMap): CellIndex | undefined {
  const { game, snake, area, head, goals } = map;
  // A straight line can end at a wall, so in a stalled game it searches for a real route.
  const route = isStalled(game) && findRouteToGoal(map);
  if (route) return route[0];

  const steps = openSteps(map, head);
  const ahead = directionToStep(map, snake.direction);
  const ignoresFood = createRandom(0, `rush ${snake.player} ${game.tick}`)(IGNORE_FOOD_ODDS) === 0;
  if (ignoresFood && steps.includes(ahead)) return ahead;

  const foods = goals.map((cell) => toCell(area, cell));
  return maxBy(steps, (step) => {
    const { x, y } = toCell(area, step);
    const gaps = foods.map((food) => (food.x - x) ** 2 + (food.y - y) ** 2);
    return -gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  });
}
