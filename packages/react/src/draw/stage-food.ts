import { selectEvents, type Food } from '@snake/core';
import { DIRECTIONS, NO_WAY, reverse, step } from './cells';
import { lookOf, paintFood } from './food';
import { move, type Pen } from './pen';
import { addMark, FOOD, FOOD_SHIFT, MOVES, placeOf, type Scene } from './scene';

/**
 * Puts the food into a scene. New food grows, drifting food glides, and eaten food shrinks.
 *
 * @param last The scene that this one slides from, if it slides.
 */
export function stageFood(scene: Scene, foods: Food[], last: Scene | undefined): void {
  const { options, tick } = scene.state;

  foods.forEach((food) => {
    const { expires, heading } = food;
    const freshness = expires && (expires - tick) / (options.cols + options.rows);
    const isNew = last && !(last.tiles[placeOf(scene, food)]! & FOOD);
    const way = DIRECTIONS.indexOf(heading!);
    const origin = isNew && heading && step(options, food, reverse(way));
    const hasDrifted = origin && last.tiles[placeOf(scene, origin)]! & FOOD;

    function paint(pen: Pen, behind = 0): void {
      if (hasDrifted) move(pen, way, behind + pen.slide - 1);
      else if (isNew) move(pen, NO_WAY, 0, pen.slide);
      paintFood(pen, food, freshness);
    }
    addMark(scene, food, paint, FOOD | (isNew || expires ? MOVES : lookOf(food) << FOOD_SHIFT));
    if (hasDrifted) addMark(scene, origin, (pen) => paint(pen, 1));
  });

  for (const event of last ? selectEvents(scene.state) : []) {
    if (event.type !== 'eat') continue;
    addMark(scene, event.food, (pen) => {
      move(pen, NO_WAY, 0, 1 - pen.slide ** 3);
      paintFood(pen, event.food);
    });
  }
}
