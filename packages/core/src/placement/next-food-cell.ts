/*
 * A numbered food may find no fair cell, and ask again on every tick. While only the snakes move,
 * the search can succeed only on a cell that a snake was on or near. So a failed search stores those
 * cells, and isn't repeated until one of them is clear.
 */
import type { Cell } from '../board/cell';
import { bodyOf } from '../state/body';
import type { Draft } from '../state/draft';
import type { GameState } from '../state/game-state';
import { isFree } from '../state/grid';
import { isNearHead } from './fairness';
import { isServedOutOfOrder, keepsRoutesOpen, pickFoodCell } from './food-cell';
import { pickOrSampleFreeCell } from './free-cell';

/** The cells that the search would accept if the snakes were elsewhere. */
function findCellsToRetry(state: GameState, key: string): Cell[] {
  const cells = state.snakes.flatMap((snake) => bodyOf(state, snake));
  pickOrSampleFreeCell(state, key, (tried) => {
    cells.push(tried);
    return false;
  });
  return cells.filter((cell) => keepsRoutesOpen(state, cell));
}

export function forgetFailedSearchIfChanged(state: GameState, before: GameState): void {
  const isUnchanged =
    state.foods === before.foods &&
    state.pieces === before.pieces &&
    state.walls === before.walls &&
    state.freeCells === before.freeCells;
  if (!isUnchanged) state.cellsToRetry = null;
}

/** A cell for the next food that the rules serve. */
export function pickNextFoodCell(draft: Draft, serving: number): Cell | undefined {
  const { state } = draft;
  const isClear = (cell: Cell): boolean => isFree(state, cell) && !isNearHead(state, cell);
  if (state.cellsToRetry && !state.cellsToRetry.some(isClear)) return undefined;

  const key = `food ${serving}`;
  const cell = pickFoodCell(draft, key, serving);
  const willRetry = !cell && isServedOutOfOrder(state, serving);
  state.cellsToRetry = willRetry ? findCellsToRetry(state, key) : null;
  return cell;
}
