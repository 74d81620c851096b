import { selectEvents, type Food } from '@snake/core';
import { DIRECTIONS, reverse, step, WAY_X, WAY_Y } from './cells';
import { paintFood } from './food';
import { at, CELL } from './pen';
import { addMark, FOOD, placeOf, type Scene } from './scene';

/**
 * Puts the food into a scene. New food grows, drifting food glides, and eaten food shrinks.
 *
 * @param last The scene that this one slides from, if it slides.
 */
export function stageFood(scene: Scene, foods: Food[], last: Scene | undefined): void {
  const { options, tick } = scene.state;

  for (const food of foods) {
    const place = placeOf(options, food);
    scene.foods.set(place, food);
    const isNew = last && !last.foods.has(place);
    if (!isNew && !food.expires) {
      scene.tiles[place]! |= FOOD;
      continue;
    }

    const freshness = food.expires && (food.expires - tick) / (options.cols + options.rows);
    const way = DIRECTIONS.indexOf(food.heading!);
    const origin = isNew && food.heading && step(options, food, reverse(way));
    const hasDrifted = origin && last.foods.get(placeOf(options, origin))?.kind === food.kind;
    (hasDrifted ? [food, origin] : [food]).forEach((cell, behind) =>
      addMark(scene, cell, (pen) => {
        const reach = (behind + pen.slide - 1) * CELL;
        const paint = (): void => paintFood(pen, food, freshness);
        if (hasDrifted) at(pen, WAY_X[way]! * reach, WAY_Y[way]! * reach, 1, paint);
        else at(pen, 0, 0, isNew ? pen.slide : 1, paint);
      }),
    );
  }

  for (const event of last ? selectEvents(scene.state) : []) {
    if (event.type !== 'eat') continue;
    const { food } = event;
    addMark(scene, food, (pen) => at(pen, 0, 0, 1 - pen.slide ** 3, () => paintFood(pen, food)));
  }
}
