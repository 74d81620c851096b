import { toCell } from '../board/cell-index';
import { findVersion2Option } from '../replay/version-2-options';
import { hasNook } from '../placement/small-room';
import type { Draft } from '../state/draft';
import type { GameState } from '../state/game-state';
import { addOccupant } from '../state/grid';
import { hasTrait, hasWrongFood } from '../state/kinds';
import { analyzeFloor, type FloorAnalysis } from './analyze-floor';

/** Whether a snake could come to wait for good in a dead end. */
function mayGetStuck(state: GameState, { deadEnds }: FloorAnalysis): boolean {
  const { atWall, food } = state.options;
  const mayHaveNeck =
    food.growth > 0 || state.snakes.some(({ length, growth }) => length + growth > 1);
  return atWall === 'stop' && deadEnds.length > 0 && mayHaveNeck && !hasTrait(state, 'frees');
}

function mayPlayUnfairly(state: GameState, floor: FloorAnalysis): boolean {
  return (
    hasWrongFood(state) ||
    hasTrait(state, 'extraFoods') ||
    hasTrait(state, 'obstacles') ||
    floor.unreachable.length > 0 ||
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
  const floor = analyzeFloor(state);
  if (findVersion2Option(state.options) || mayPlayUnfairly(state, floor)) state.version = 2;
  if (state.version === 1) return;
  for (const index of floor.unreachable)
    addOccupant(draft, toCell(state.options, index), { type: 'unreachable' });
  state.deadEnds = floor.hasLoops
    ? Object.fromEntries(floor.deadEnds.map((index) => [index, true]))
    : 'all';
}
