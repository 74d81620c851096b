import type { CellIndex } from '../../../board/cell-index';
import { REACTION_STEPS } from '../../../placement/fairness';
import { distance } from '../../../board/cell';
import type { GameState } from '../../../state/game-state';
import { hasTrait, hasWrongFood } from '../../../state/kinds';
import { landing, prospectAfter } from '../../sight/escape';
import { cellIn } from '../../sight/frame';
import type { View } from '../../sight/view';
import { findClearLoop, findLoop } from './loop';

/** Ways part as they leave the head, so only this many of a loop's cells are tried in pairs. */
const NEAREST = 4;

export function growsByOneAtMost({ options: { food } }: GameState): boolean {
  return [food, ...(food.varieties ?? [])].every(({ growth = 0 }) => growth <= 1);
}

/** Whether a meal can be eaten in passing, with no more to it than one cell's growth. */
export function areMealsPlain({ game }: View): boolean {
  return growsByOneAtMost(game) && !game.foods.some(({ food }) => food.pair);
}

/** The goals that are still there at the end of a route. */
export function goalsLeft(view: View, route: CellIndex[]): CellIndex[] {
  const taken = [route.at(-1)!, landing(view, route.at(-1)!)];
  return view.goals.filter((goal) => !taken.includes(goal));
}

/** How many of a loop's cells it can't do without. The count stops once it is past `most`. */
function countVital(
  cells: CellIndex[],
  canSpare: (cells: CellIndex[]) => boolean,
  most: number,
): number {
  let count = 0;
  // Most can be done without, so they are ruled out many at a time.
  for (const groups = [cells]; groups.length && count <= most;) {
    const group = groups.pop()!;
    if (!group.length || canSpare(group)) continue;
    const half = Math.floor(group.length / 2);
    if (half) groups.push(group.slice(half), group.slice(0, half));
    else count++;
  }
  return count;
}

/**
 * The chance that what appears after a meal leaves the snake with no loop. It is `Infinity` if there
 * is none anyway, and may be too low once it is past `most`.
 */
export function riskOf(view: View, route: CellIndex[], most: number): number {
  const { game, frame } = view;
  const prospect = prospectAfter(view, route);
  if (prospect.isCarefree) return 0;

  const clearLoop = areMealsPlain(view) ? findClearLoop(view, prospect) : undefined;
  if (clearLoop && !hasWrongFood(game) && !hasTrait(game, 'obstacles')) return 0;
  const loopWithout = (cells: CellIndex[]): CellIndex[] | undefined =>
    findLoop(view, prospect, [...goalsLeft(view, route), ...cells]);
  const loop = clearLoop ?? loopWithout([]);
  if (!loop) return Infinity;

  // Only a meal can appear near the head, and that is no danger to a clear loop.
  const head = cellIn(frame, prospect.body[0]!);
  const isExposed = (cell: CellIndex): boolean =>
    prospect.opensAt[cell]! <= 0 &&
    !(clearLoop && distance(game.options, head, cellIn(frame, cell)) <= REACTION_STEPS);
  const share = 1 / Math.max(game.freeCells, 1);
  const chanceOfLosing = (way: CellIndex[], taken: CellIndex[], enough: number): number =>
    share *
    countVital(
      way.filter(isExposed),
      (cells) => !!loopWithout([...taken, ...cells]),
      enough / share,
    );

  if (!hasTrait(game, 'extraFoods')) return chanceOfLosing(loop, [], most);

  // Of two foods, either may land on a vital cell, or one may shut the way round the other.
  let risk = 2 * chanceOfLosing(loop, [], most / 2);
  for (const first of loop.filter(isExposed).slice(0, NEAREST)) {
    const wayRound = risk <= most && loopWithout([first]);
    if (wayRound) risk += 2 * share * chanceOfLosing(wayRound, [first], most / share);
  }
  return risk;
}
