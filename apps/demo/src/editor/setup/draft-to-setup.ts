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

/** Food that comes by the clock isn't replaced, and no game lasts this many ticks. */
export const NEVER = 1_000_000;

/** The foods on the board at once: those that are drawn or, with nothing to eat, the usual one. */
export function defaultFoodCount(draft: Draft, totalFood: number): number {
  return totalFood ? draft.foods.length : 1;
}

/** The library's options for a draft that has no mistakes. */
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
  if (!draft.eatAll || !totalFood) return options;
  return { ...options, goal: totalFood, food: { ...options.food, count, everyTicks: NEVER } };
}

function encodeLevel(given: GameOptions<string>): string {
  const options = fullEngine.resolveOptions(given);
  const { pieces, timeLimitMs, lives, food, snakes, twists } = options;
  const hasScore = typeof snakes === 'object' && snakes.some(({ score }) => score);
  if (pieces || timeLimitMs || lives || food.varieties || hasScore || twists.some(isLazyTwist)) {
    // A code lists its twists' versions, and must not change when a twist gets a new one.
    const replays = createReplays(pinnedEngine);
    return replays.encodeReplay(replays.createReplay(options, []));
  }
  // Records are filed under a level's code, so where it can, it keeps the first release's format.
  return encodeReplay({ version: 1, options: options as GameOptions, turns: [], ticks: 0 });
}

/** A draft that has no mistakes, as the rest of the demo knows a level. */
export function draftToSetup(draft: Draft, name?: string): Setup {
  return {
    mode: 'level',
    name: name?.trim() || undefined,
    turns: draft.turns,
    skill: draft.snakes.length > 1 ? draft.skill : undefined,
    level: encodeLevel(optionsOf(draft)),
  };
}
