import { NEVER } from '../sight/view';
import type { Signs } from './drive';
import type { Road } from './road';

/**
 * Points every junction towards the nearest meal, through the cells that will be open in time for
 * a snake that eats on move `deadline`. With no way to a meal, it points at the older exit.
 */
export function signsToMeals({ lanes, opensAt, meals }: Road, deadline: number): Signs {
  const { exits, entries } = lanes;
  const distance = new Int32Array(opensAt.length).fill(NEVER);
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

  const signs = new Uint8Array(opensAt.length);
  for (let exit = 0; exit < exits.length; exit += 2) {
    const first = exits[exit]!;
    const second = exits[exit + 1]!;
    if (first === second) continue;
    const lead = distance[first]! - distance[second]! || opensAt[first]! - opensAt[second]!;
    signs[first] = lead > 0 ? 1 : 0;
  }
  return signs;
}
