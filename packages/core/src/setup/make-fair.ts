import { toCell } from '../board/cell-index';
import { findLaterOption } from '../options/first-version';
import { hasNook } from '../placing/nook';
import type { Draft } from '../state/draft';
import type { GameState } from '../state/game-state';
import { put } from '../state/grid';
import { hasTrait, hasWrongFood } from '../state/kinds';
import { surveyWalls, type Floor } from './survey-walls';

/** Whether a snake could come to wait for good in a dead end. */
function mayGetStuck(state: GameState, { deadEnds }: Floor): boolean {
  const { atWall, food } = state.options;
  const mayHaveNeck =
    food.growth > 0 || state.snakes.some(({ length, growth }) => length + growth > 1);
  return atWall === 'stop' && deadEnds.length > 0 && mayHaveNeck && !hasTrait(state, 'frees');
}

function mayPlayUnfairly(state: GameState, floor: Floor): boolean {
  return (
    hasWrongFood(state) ||
    hasTrait(state, 'extraFoods') ||
    hasTrait(state, 'obstacles') ||
    floor.pockets.length > 0 ||
    (floor.hasLoops && (floor.deadEnds.length > 0 || hasNook(state))) ||
    mayGetStuck(state, floor)
  );
}

/**
 * Moves a game on to version 2 of the rules, unless version 1 plays it just the same. Such a game
 * keeps version 1, so that every release can read its replay.
 */
export function makeFair(draft: Draft): void {
  const { state } = draft;
  const floor = surveyWalls(state);
  if (findLaterOption(state.options) || mayPlayUnfairly(state, floor)) state.version = 2;
  if (state.version === 1) return;
  for (const index of floor.pockets) put(draft, toCell(state.options, index), { type: 'pocket' });
  state.deadEnds = floor.hasLoops
    ? Object.fromEntries(floor.deadEnds.map((index) => [index, true]))
    : 'all';
}
