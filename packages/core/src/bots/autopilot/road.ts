import { NOWHERE, type Spot } from '../../board/geometry';
import { foodAt, isMeal } from '../../rules/food';
import type { View } from '../sight/survey';
import { onLanes, type Lanes } from './lanes';

/** A snake's view, reduced to the lanes. */
export interface Road {
  lanes: Lanes;
  /** Tail first. */
  body: Spot[];
  /** The first move on which each spot can be entered. */
  opensAt: Int32Array;
  /** How many moves after the head enters a spot it can enter it again. */
  stay: number;
  meals: Spot[];
  isMealAt: Uint8Array;
}

export function toRoad({ game, snake, body, edible, ...view }: View, lanes: Lanes): Road {
  const { spare, corner } = lanes;
  // A snake of two would have left its neck in time, but still can't turn back into it.
  const stay = Math.max(snake.length + snake.growth, 3);
  const opensAt = view.opensAt.slice();
  opensAt[snake.head] = stay;
  if (spare !== NOWHERE) opensAt[corner] = Math.max(opensAt[corner]!, opensAt[spare]!);

  const meals = edible
    .filter((spot) => isMeal(foodAt(game, spot)))
    .map((spot) => onLanes(lanes, spot));
  const isMealAt = new Uint8Array(opensAt.length);
  for (const meal of meals) isMealAt[meal] = 1;

  const spots = body.map((spot) => onLanes(lanes, spot)).reverse();
  return { lanes, body: spots, opensAt, stay, meals, isMealAt };
}

/** Turns a route on the lanes into cells. It takes the stand-in to fetch food, or to miss it. */
export function toCells({ game }: View, { spare, corner }: Lanes, route: Spot[]): Spot[] {
  const isMealInSpare = isMeal(foodAt(game, spare));
  const isMealInCorner = isMeal(foodAt(game, corner));
  return route.map((spot, i) => {
    const takesSpare = i === route.length - 1 ? isMealInSpare : isMealInCorner;
    return spot === corner && takesSpare ? spare : spot;
  });
}
