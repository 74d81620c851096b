import type { Spot } from '../../board/geometry';
import { drive, type Route, type Signs } from './drive';
import { createOutlook, meanDistance } from './outlook';
import type { Road } from './road';
import { signsToMeals } from './signs';

/** Routes tried for one meal. It is a count, not a time, so that every machine plays alike. */
const MOST_TRIES = 250;
/** On a large board each try costs more, so there are fewer: tries × cells stays below this. */
const MOST_WORK = 4e6;
/** A pocket left behind slows more than the next meal, so its distance counts this many times. */
const FORESIGHT = 2.3;

interface Candidate extends Route {
  cost: number;
}

/**
 * The best route to a meal that can be found. Every route along the lanes is safe, so this is only
 * about speed: a route costs its own moves, plus the moves that it will add to later meals.
 */
export function findRoute(road: Road): Spot[] | undefined {
  const { lanes, meals } = road;
  const opensAt = road.opensAt.slice();
  const outlook = createOutlook(road);
  let triesLeft = Math.min(Math.max(MOST_TRIES, lanes.size / 3), MOST_WORK / lanes.size);

  function attempt(signs: Signs, toBeat?: Candidate): Candidate | undefined {
    triesLeft--;
    const route = drive(road, signs, toBeat ? Math.ceil(toBeat.cost) : Infinity, opensAt);
    if (!route) return;
    const { steps, forks } = route;
    const most = ((toBeat?.cost ?? Infinity) - steps.length) / FORESIGHT + 1e-9;
    const distance = meanDistance(road, steps, opensAt, outlook, most);
    if (distance <= most) return { steps, forks, cost: steps.length + FORESIGHT * distance };
  }

  /** Turns one sign on the route after another, and keeps each turn that does no harm. */
  function improve(signs: Signs): Candidate | undefined {
    let route = attempt(signs);
    for (let i = 0, inVain = 0; route && inVain < route.forks.length && triesLeft > 0; i++) {
      const fork = route.forks[i % route.forks.length]!;
      signs[fork]! ^= 1;
      const other = attempt(signs, route);
      inVain = other && other.cost < route.cost ? 0 : inVain + 1;
      if (other) route = other;
      else signs[fork]! ^= 1;
    }
    return route;
  }

  meanDistance(road, [], opensAt, outlook);
  const soonest = meals.reduce((least, meal) => Math.min(least, outlook.arrival[meal]!), Infinity);

  // Improving stops at the first route that no single turn betters, so it starts twice: from the way
  // that counts on the tail moving on, and from the way through cells that are free already.
  let best: Candidate | undefined;
  for (const deadline of [soonest, 0]) {
    const route = triesLeft > 0 ? improve(signsToMeals(road, deadline)) : undefined;
    if (route && (!best || route.cost < best.cost)) best = route;
  }
  return best?.steps;
}
