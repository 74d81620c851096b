import type { GameOptions } from '@snake/core';
import { createReplays, encodeReplay } from '@snake/core/replay';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import type { Setup } from '../../rules/setup';
import { fullEngine, pinnedEngine } from '../../twists/full-engine';
import { isLazyTwist } from '../../twists/names';
import { findCellsWith, sizeOf, type Draft } from '../draft/draft';
import { twistsOfDraft } from '../draft/piece-kinds';
import { countTotalFood } from '../preview/piece-groups';
import { findStartingSnakes, previewDraft } from '../preview/preview-draft';
import { LEGACY_FOOD_INTERVAL, shareEatAllFood } from './eat-all';

/** The default for `food.count`: the drawn foods, or 1 if the draft has nothing to eat. */
export function defaultFoodCount(draft: Draft, totalFood: number): number {
  return totalFood ? draft.foods.length : 1;
}

/** The game options for a draft that has no errors. */
function optionsOf(draft: Draft): GameOptions<string> {
  const { walls, foods, pieces, rules } = draft;
  const totalFood = countTotalFood(previewDraft(draft).state);
  const count = defaultFoodCount(draft, totalFood);
  const options = {
    ...rules,
    ...sizeOf(draft),
    walls: findCellsWith(walls, LEVEL_SYMBOLS.wall),
    maze: null,
    snakes: findStartingSnakes(draft),
    food: { ...rules.food, count: rules.food?.count ?? count, at: foods },
    pieces,
    twists: twistsOfDraft(draft),
  };
  if (!draft.eatAll) return options;
  if (!totalFood) return { ...options, food: { ...options.food, replace: undefined } };
  // A draft that was saved without `replace` keeps its code, and so its records.
  const interval = rules.food?.replace === false ? {} : { everyTicks: LEGACY_FOOD_INTERVAL };
  const alone = { ...options, goal: totalFood, food: { ...options.food, count, ...interval } };
  return draft.snakes.length > 1 ? shareEatAllFood(alone) : alone;
}

function encodeLevel(given: GameOptions<string>): string {
  const options = fullEngine.resolveOptions(given);
  const { pieces, timeLimitMs, lives, food, snakes, twists } = options;
  const hasScore = typeof snakes === 'object' && snakes.some(({ score }) => score);
  const hasNewerFood = food.varieties || food.replace === false;
  if (pieces || timeLimitMs || lives || hasNewerFood || hasScore || twists.some(isLazyTwist)) {
    // A code lists its twists' versions, and must not change when a twist gets a new one.
    const replays = createReplays(pinnedEngine);
    return replays.encodeReplay(replays.createReplay(options, []));
  }
  // Records are stored under a level's code, so a level that fits replay version 1 keeps using it.
  return encodeReplay({ version: 1, options: options as GameOptions, turns: [], ticks: 0 });
}

/** Converts a draft that has no errors to a `Setup`, which the demo can play or put in a link. */
export function draftToSetup(draft: Draft, name?: string): Setup {
  return {
    mode: 'level',
    name: name?.trim() || undefined,
    turns: draft.turns,
    skill: draft.snakes.length > 1 ? draft.skill : undefined,
    level: encodeLevel(optionsOf(draft)),
  };
}
