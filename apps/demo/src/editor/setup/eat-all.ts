// The goal "Eat it all" as game options.
import type { GameOptions } from '@snake/core';

type Options = GameOptions<string>;

/**
 * Levels from before `food.replace` stopped new food with this interval, which no game reaches.
 * Their codes must stay the same, because records and wins are stored under them.
 */
export const LEGACY_FOOD_INTERVAL = 1_000_000;

export function isEatAll({ food }: Options): boolean {
  return food?.replace === false || food?.everyTicks === LEGACY_FOOD_INTERVAL;
}

/**
 * Adapts an "Eat it all" level to several snakes. They share the food, so none may reach the goal:
 * the game ends with the last food instead. Other options are returned unchanged.
 */
export function shareEatAllFood(options: Options): Options {
  const { food, goal } = options;
  if (!isEatAll(options) || !goal) return options;
  return { ...options, goal: null, food: { ...food, everyTicks: null, replace: false } };
}
