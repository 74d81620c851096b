import { addWork } from '../../work/count-work';
import { NEVER } from '../pathfinding/board-map';
import type { JunctionChoices } from './trace-route';
import type { LaneMap } from './lane-map';

/**
 * Points every junction towards the nearest meal, through cells that will be free in time for a
 * snake that eats on move `deadline`. With no route to a meal, it picks the exit that is free
 * first.
 */
export function choicesTowardsMeals(
  { lanes, opensAt, meals }: LaneMap,
  deadline: number,
): JunctionChoices {
  const { exits, entries } = lanes;
  const distance = new Int32Array(opensAt.length).fill(NEVER);
  addWork(opensAt.length);
  const queue = [...meals];
  for (const meal of meals) distance[meal] = 0;
  for (const cell of queue) {
    const further = distance[cell]! + 1;
    for (let entry = cell * 2; entry < cell * 2 + 2; entry++) {
      const from = entries[entry]!;
      if (distance[from] !== NEVER || opensAt[from]! > Math.max(deadline - further, 0)) continue;
      distance[from] = further;
      queue.push(from);
    }
  }

  const choices = new Uint8Array(opensAt.length);
  for (let exit = 0; exit < exits.length; exit += 2) {
    const first = exits[exit]!;
    const second = exits[exit + 1]!;
    if (first === second) continue;
    const difference = distance[first]! - distance[second]! || opensAt[first]! - opensAt[second]!;
    choices[first] = difference > 0 ? 1 : 0;
  }
  return choices;
}
