import type { Cell } from '../board/cell';
import { toCell } from '../board/cell-index';
import { createRandom, hashInteger, type Random } from '../random/random';
import type { GameState } from '../state/game-state';
import { isFree } from '../state/grid';

export type CellFilter = (cell: Cell) => boolean;

/** Enough that only a nearly full board has to be searched. Replays depend on these numbers. */
const DRAWS = 64;
const MANY_DRAWS = 256;
export const FEW_CELLS = 1024;

function sampleCells(
  state: GameState,
  random: Random,
  draws: number,
  isSuitable: CellFilter,
): Cell | undefined {
  const { options } = state;
  for (let i = 0; i < draws; i++) {
    const cell = toCell(options, random(options.cols * options.rows));
    if (isFree(state, cell) && isSuitable(cell)) return cell;
  }
}

/**
 * A free cell that `suits`, each equally likely, if there is one. Cells are preferred in the same
 * order whatever lies on them, so games on one seed agree wherever they can.
 */
export function pickFreeCell(
  state: GameState,
  key: string,
  isSuitable: CellFilter = () => true,
): Cell | undefined {
  const random = createRandom(state.options.seed, key);
  let best = sampleCells(state, random, DRAWS, isSuitable);
  if (best) return best;

  // Every cell holds a lottery ticket, and the lowest wins. indexOf passes taken cells quickly.
  const lottery = random(2 ** 32);
  let lowest = Infinity;
  state.grid.forEach((row, y) => {
    for (let x = row.indexOf(null); x >= 0; x = row.indexOf(null, x + 1)) {
      const ticket = hashInteger(lottery ^ hashInteger(y * row.length + x));
      if (ticket < lowest && isSuitable({ x, y })) [best, lowest] = [{ x, y }, ticket];
    }
  });
  return best;
}

/** The first of a limited number of random cells that is free and `suits`. */
export function sampleFreeCell(
  state: GameState,
  key: string,
  isSuitable: CellFilter,
): Cell | undefined {
  return sampleCells(state, createRandom(state.options.seed, key), MANY_DRAWS, isSuitable);
}

/** For a dear test that may suit no cell at all: it looks at every free cell only if they are few. */
export function pickOrSampleFreeCell(
  state: GameState,
  key: string,
  isSuitable: CellFilter,
): Cell | undefined {
  return (state.freeCells <= FEW_CELLS ? pickFreeCell : sampleFreeCell)(state, key, isSuitable);
}
