import type { CellIndex } from '../../board/cell-index';
import { traceRoute, type Route, type JunctionChoices } from './trace-route';
import { createDistanceBuffers, meanDistanceToFreeCells } from './mean-distance';
import type { LaneMap } from './lane-map';
import { choicesTowardsMeals } from './junction-choices';

/** The weight of the distance to the next food. It is over 1 because gaps slow later meals too. */
const NEXT_MEAL_WEIGHT = 2.3;
/** Accepts a route of equal cost despite rounding errors. */
const TOLERANCE = 1e-9;

interface Candidate extends Route {
  cost: number;
}

/**
 * How many routes to try from each starting route. It is a count, not a time, so that every machine
 * plays the same. Larger boards need more tries, up to the size where each try is too expensive.
 */
function triesFor(cells: number): number {
  return Math.min(Math.max(cells / 6, 100), 1e6 / cells);
}

function flipChoice(choices: JunctionChoices, fork: CellIndex): void {
  choices[fork] = choices[fork] ? 0 : 1;
}

/**
 * The best route to a meal that can be found. Every route along the lanes is safe, so this is only
 * about speed: a route costs its own moves, plus the moves that it will add to later meals.
 */
export function findBestRoute(laneMap: LaneMap): CellIndex[] | undefined {
  const opensAt = laneMap.opensAt.slice();
  const buffers = createDistanceBuffers(laneMap);

  /** The route that the choices give, unless it costs more than `maxCost`. */
  function attempt(choices: JunctionChoices, maxCost: number): Candidate | undefined {
    const route = traceRoute(laneMap, choices, maxCost, opensAt);
    if (!route) return;
    const { steps, forks } = route;
    const farthest = (maxCost - steps.length) / NEXT_MEAL_WEIGHT + TOLERANCE;
    const distance = meanDistanceToFreeCells(laneMap, steps, opensAt, buffers, farthest);
    if (distance <= farthest)
      return { steps, forks, cost: steps.length + NEXT_MEAL_WEIGHT * distance };
  }

  /** Flips each choice on the route in turn, and keeps every flip that doesn't raise the cost. */
  function improve(choices: JunctionChoices, maxCost: number): Candidate | undefined {
    const tries = triesFor(laneMap.lanes.size);
    let route = attempt(choices, maxCost);
    for (
      let i = 0, triesWithoutGain = 0;
      route && triesWithoutGain < route.forks.length && i < tries;
      i++
    ) {
      const fork = route.forks[i % route.forks.length]!;
      flipChoice(choices, fork);
      const other = attempt(choices, route.cost);
      triesWithoutGain = other && other.cost < route.cost ? 0 : triesWithoutGain + 1;
      if (other) route = other;
      else flipChoice(choices, fork);
    }
    return route;
  }

  meanDistanceToFreeCells(laneMap, [], opensAt, buffers);
  const soonest = laneMap.meals.reduce(
    (least, meal) => Math.min(least, buffers.arrival[meal]!),
    Infinity,
  );

  // `improve` stops at a local optimum, so it runs twice: from a route that relies on the tail
  // moving away, and from a route through cells that are already free.
  const optimistic = improve(choicesTowardsMeals(laneMap, soonest), Infinity);
  const cautious = improve(choicesTowardsMeals(laneMap, 0), 3 * laneMap.lanes.size);
  return (optimistic && cautious && cautious.cost < optimistic.cost ? cautious : optimistic)?.steps;
}
