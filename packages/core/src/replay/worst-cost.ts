import { countSnakes, type ResolvedOptions } from '../options/options';
import { isBuiltIn } from '../options/twist-names';
import { FEW_CELLS } from '../placement/free-cell';
import type { RulesVersion } from '../state/game-state';
import type { TwistTraits } from '../entities/twist-traits';

/** What a twist that doesn't declare its cost is taken to add to a tick. */
const USUAL_COST = 10;

/**
 * The most that so many ticks of a new game could cost, however they are played, in plain ticks.
 * The weights are rounded measurements, which the replay benchmark puts to the test.
 */
export function worstCost(
  options: ResolvedOptions,
  twists: TwistTraits[],
  version: RulesVersion,
  ticks: number,
): number {
  const { cols, rows, seed, food, goal, lives = 1 } = options;
  const sum = (amountOf: (traits: TwistTraits) => number | undefined): number =>
    twists.reduce((total, traits) => total + (amountOf(traits) ?? 0), 0);
  const area = cols * rows;
  const snakes = countSnakes(options);
  const obstacles = sum((traits) => traits.obstacles);
  // An extra food is placed either as an obstacle or as food is.
  const searches =
    1 + sum(({ extraFoods = 0, obstacles = 0 }) => Math.max(extraFoods - obstacles, 0));

  // A snake that only grows eats no more foods than there are cells, and few on a crowded board.
  const mayNotGrow = [food, ...(food.varieties ?? [])].some(({ growth }) => growth === 0);
  const staysHungry = mayNotGrow || twists.some(({ shortens }) => shortens);
  const meals = snakes * Math.min(ticks, goal ?? ticks, staysHungry ? ticks : area * lives);
  const supply = food.count + ticks / (food.everyTicks ?? Infinity);
  const servings = food.everyTicks ? supply : Math.min(meals, ticks * food.count);
  const foods = Math.min(area, supply * (1 + sum((traits) => traits.extraFoods)));

  const perTwists = (twists.length * (20 + foods)) / 100 + sum(({ cost = USUAL_COST }) => cost);
  const perSnake = 1 + (cols + rows) / 500 + perTwists;
  const movingFoods = foods * twists.filter(({ movesFood }) => movesFood).length;

  // Only walls or wrong food make the search for a fair cell long, and the two together longest.
  const hasWalls = options.walls.length > 0 || !!options.maze;
  const isCramped = version > 1 && (hasWalls || food.ordered);
  const perCell = hasWalls && food.ordered ? 4 : 1 / 4;
  const perFairness = isCramped ? 60 + Math.min(area, FEW_CELLS) * perCell : 0;
  // What an added twist builds may seal off some floor, so the ways from the heads are searched.
  const hasAdded = options.twists.some((name) => !isBuiltIn(name));
  const perReach =
    hasAdded && (obstacles || isCramped || options.pieces) ? Math.min(area, 2048) / 2 : 0;
  // There, a food that moves also looks for a way on.
  const perMove = (400 + cols) / 1000 + (perReach ? 10 : 0);
  const perTick = snakes * perSnake + movingFoods * perMove;
  const perSearch =
    4 +
    `${seed}`.length / 40 +
    (staysHungry || obstacles ? area / 500 : 0) +
    perFairness +
    perReach;
  const perFood = food.avoidHeadLines ? perSearch * 2 + (cols + rows) / 10 : perSearch;
  const perServing = perFood * searches + 30 * obstacles + foods / 25;

  const perLife = 4 * area;
  return ticks * perTick + servings * perServing + snakes * Math.min(lives - 1, ticks) * perLife;
}
