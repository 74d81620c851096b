import { toCell } from '../board/cell-index';
import type { Draft } from '../state/draft';
import { addOccupant } from '../state/grid';
import { analyzeFloor } from './analyze-floor';

/** Records the dead ends and the unreachable cells in the state, so that food can avoid them. */
export function markDeadEndsAndUnreachableCells(draft: Draft): void {
  const { state } = draft;
  const { unreachable, deadEnds, hasLoops } = analyzeFloor(state);
  for (const index of unreachable) {
    addOccupant(draft, toCell(state.options, index), { type: 'unreachable' });
  }
  state.deadEnds = hasLoops ? Object.fromEntries(deadEnds.map((index) => [index, true])) : 'all';
}
