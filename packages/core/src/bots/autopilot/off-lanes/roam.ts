import type { CellIndex } from '../../../board/cell-index';
import { createRandom } from '../../../random/random';
import type { GameState } from '../../../state/game-state';
import { ticksSinceMeal } from '../../patience';
import { prospectAfter } from '../../sight/escape';
import { playForTime } from '../../sight/forage';
import { best, search } from '../../sight/search';
import { NEVER, openSteps, type View } from '../../sight/view';
import { findClearLoop, findLoop } from './loop';
import { areMealsPlain, goalsLeft, riskOf } from './risk';

/** How many ways to a meal it weighs on each tick. */
const ROUTES = 4;
/** It waits this many ticks for each cell of the board, before it takes a meal at any price. */
const PATIENCE = 30;
/** It plays for the longest loop, but on one tick in this many it takes any. */
const WHIMS = 3;
/** Before it believes that it has no loop, it takes back this many steps in the search for one. */
const LAST_RETREATS = 5000;

/** The risk that it will take for a meal. This grows slowly at first, and ends with certain death. */
function daring(game: GameState): number {
  const waited = ticksSinceMeal(game) / (PATIENCE * game.options.cols * game.options.rows);
  return waited < 1 ? waited * waited : Infinity;
}

/** Shortest ways to a goal, each of which comes in by another side, or to another goal. */
function* routesToGoals({ sides, head, goals, ...view }: View): Generator<CellIndex[]> {
  const opensAt = view.opensAt.slice();
  for (let i = 0; i < ROUTES && goals.length; i++) {
    const { route } = search(sides, opensAt, head, goals);
    if (!route) return;
    yield route;
    opensAt[route.at(-2) ?? route[0]!] = NEVER;
  }
}

/** A step that eats nothing and keeps a loop. Chance reshapes the body, until some meal is safe. */
function shuffle(view: View, retreats?: number): CellIndex | undefined {
  const { game, head, goals } = view;
  const random = createRandom(0, `shuffle ${game.tick}`);
  const wanders = random(WHIMS) === 0;
  const choices = openSteps(view, head)
    .filter((step) => !goals.includes(step))
    .flatMap((step) => {
      const prospect = prospectAfter(view, [step]);
      const loop = prospect.isCarefree
        ? []
        : findLoop(view, prospect, goalsLeft(view, [step]), retreats);
      return loop ? [{ step, loop }] : [];
    });
  return best(choices, ({ loop }) => (wanders ? 0 : loop.length) + random(100) / 100)?.step;
}

/** With no way to wait, it takes the least risky meal, or a loop that leads through one. */
function beForced(view: View, routes: CellIndex[][]): CellIndex | undefined {
  const hasClearLoop = (step: CellIndex): boolean =>
    areMealsPlain(view) && !!findClearLoop(view, prospectAfter(view, [step]));
  const meals = routes.map((route) => ({ step: route[0], risk: riskOf(view, route, 1) }));
  const { step, risk = Infinity } = best(meals, (meal) => -meal.risk) ?? {};
  if (risk === 0) return step;
  const onLoop = openSteps(view, view.head).find(hasClearLoop);
  return onLoop ?? (risk < Infinity ? step : playForTime(view));
}

/** Plays without lanes: it takes a meal if the risk is small enough, and otherwise waits for one that is. */
export function roam(view: View): CellIndex | undefined {
  const most = daring(view.game);
  const routes: CellIndex[][] = [];
  for (const route of routesToGoals(view)) {
    if (riskOf(view, route, most) <= most) return route[0];
    routes.push(route);
  }
  return shuffle(view) ?? shuffle(view, LAST_RETREATS) ?? beForced(view, routes);
}
