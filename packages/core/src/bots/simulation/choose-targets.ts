/*
 * A twist may mark a whole kind as wanted when only one piece of it is right, like the next letter
 * of a word. A bot that always went for the nearest would die on it, or circle it for ever.
 */
import type { GameState, Snake } from '../../state/game-state';
import { kindOf } from '../../state/kinds';
import { findTargets, nearestTargets, type Target, type Targets } from '../pathfinding/targets';
import { isLongStalled, isStalled, lapsSinceMeal } from '../stalling';
import { rateTarget, RATINGS } from './rate-target';
import { hasUnpredictableTwist, type Simulator } from './simulator';

/** The most targets that one decision considers. */
const MAX_TARGETS = 64;
/** A large prime: rotating by it gets to every target in turn, and jumps around a long list. */
const ROTATION_STEP = 7919;

interface RatedTarget {
  target: Target;
  rating: number;
}

/** The first `count` items of a list that is rotated by `start`. */
function takeFrom<T>(items: T[], start: number, count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[(start + i) % items.length]!);
}

function isWorthRating(game: GameState, target: Target): boolean {
  const { meal, pushTo } = kindOf(game, target);
  // Simulating a meal is expensive, since it serves new food, and a meal is nearly always good.
  return !pushTo && (!meal || isStalled(game));
}

/** The best targets of each kind. Useless and harmful ones are kept only if nothing is better. */
function keepBest(rated: RatedTarget[]): RatedTarget[] {
  const bestOfKind = new Map<string, number>();
  for (const { target, rating } of rated) {
    bestOfKind.set(target.kind, Math.max(rating, bestOfKind.get(target.kind) ?? rating));
  }
  const least = Math.min(Math.max(...bestOfKind.values()), RATINGS.unknown);
  return rated.filter(
    ({ target, rating }) => rating >= least && rating === bestOfKind.get(target.kind),
  );
}

/** Decides which of the wanted foods and pieces to go for, and which to keep off. */
export function chooseTargets(game: GameState, snake: Snake, simulator?: Simulator): Targets {
  const all = findTargets(game, snake);
  const isRotating = isLongStalled(game);
  const hasChoice =
    all.length > 1 &&
    hasUnpredictableTwist(game) &&
    (isRotating || all.some((target) => isWorthRating(game, target)));
  if (!hasChoice) return { wanted: all, avoided: [] };

  // The budget may not cover every target, so in a long stall each lap starts with another one.
  const candidates = isRotating
    ? takeFrom(all, lapsSinceMeal(game) * ROTATION_STEP, MAX_TARGETS)
    : nearestTargets(game, snake, all, MAX_TARGETS);
  const rated = candidates.map((target) => ({
    target,
    rating:
      simulator && isWorthRating(game, target) ? rateTarget(simulator, target) : RATINGS.unknown,
  }));
  const best = keepBest(rated);

  // If no target is known to be rewarding, only trying them one by one will end the stall.
  const triesOne = isRotating && !best.some(({ rating }) => rating === RATINGS.rewarding);
  const wanted = (triesOne ? best.slice(0, 1) : best).map(({ target }) => target);
  const avoided = rated
    .filter(
      (one) =>
        !best.includes(one) && one.rating !== RATINGS.unknown && one.rating !== RATINGS.useless,
    )
    .map(({ target }) => target);
  return { wanted, avoided };
}
