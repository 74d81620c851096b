import type { CellIndex } from '../../board/cell-index';
import { drive, type Route, type Signs } from './drive';
import { createOutlook, meanDistance } from './outlook';
import type { Road } from './road';
import { signsToMeals } from './signs';

/** A pocket left behind slows more than the next meal, so its distance counts this many times. */
const FORESIGHT = 2.3;
/** Lets a route of equal cost through, whatever the rounding. */
const TOLERANCE = 1e-9;

interface Candidate extends Route {
  cost: number;
}

/**
 * How many routes to try from each start. It is a count, not a time, so that every machine plays
 * alike. Larger boards have longer routes and need more, until each try costs too much.
 */
function triesFor(cells: number): number {
  return Math.min(Math.max(cells / 6, 100), 1e6 / cells);
}

function turnSign(signs: Signs, fork: CellIndex): void {
  signs[fork] = signs[fork] ? 0 : 1;
}

/**
 * The best route to a meal that can be found. Every route along the lanes is safe, so this is only
 * about speed: a route costs its own moves, plus the moves that it will add to later meals.
 */
export function findRoute(road: Road): CellIndex[] | undefined {
  const opensAt = road.opensAt.slice();
  const outlook = createOutlook(road);

  /** The route that the signs give, unless it costs more than `most`. */
  function attempt(signs: Signs, most: number): Candidate | undefined {
    const route = drive(road, signs, most, opensAt);
    if (!route) return;
    const { steps, forks } = route;
    const farthest = (most - steps.length) / FORESIGHT + TOLERANCE;
    const distance = meanDistance(road, steps, opensAt, outlook, farthest);
    if (distance <= farthest) return { steps, forks, cost: steps.length + FORESIGHT * distance };
  }

  /** Turns one sign on the route after another, and keeps each turn that does no harm. */
  function improve(signs: Signs, most: number): Candidate | undefined {
    const tries = triesFor(road.lanes.size);
    let route = attempt(signs, most);
    for (let i = 0, inVain = 0; route && inVain < route.forks.length && i < tries; i++) {
      const fork = route.forks[i % route.forks.length]!;
      turnSign(signs, fork);
      const other = attempt(signs, route.cost);
      inVain = other && other.cost < route.cost ? 0 : inVain + 1;
      if (other) route = other;
      else turnSign(signs, fork);
    }
    return route;
  }

  meanDistance(road, [], opensAt, outlook);
  const soonest = road.meals.reduce(
    (least, meal) => Math.min(least, outlook.arrival[meal]!),
    Infinity,
  );

  // Improving stops at the first route that no single turn betters, so it starts twice: from the
  // way that counts on the tail moving on, and from the way through cells that are free already.
  const bold = improve(signsToMeals(road, soonest), Infinity);
  const plain = improve(signsToMeals(road, 0), 3 * road.lanes.size);
  return (bold && plain && plain.cost < bold.cost ? plain : bold)?.steps;
}
