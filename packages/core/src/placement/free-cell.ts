import type { Cell } from '../board/cell';
import { toCell } from '../board/cell-index';
import { createRandom, hashInteger, type Random } from '../random/random';
import type { GameState } from '../state/game-state';
import { isFree } from '../state/grid';
import { addWork } from '../work/count-work';

export type CellFilter = (cell: Cell) => boolean;

// Replays depend on these numbers.
/** Enough that only a nearly full board has to be scanned. */
const SAMPLES_BEFORE_SCAN = 64;
const SAMPLES_WITHOUT_SCAN = 256;
const MAX_CELLS_TO_SCAN = 1024;

function sampleCells(
  state: GameState,
  random: Random,
  samples: number,
  isSuitable: CellFilter,
): Cell | undefined {
  const { options } = state;
  for (let i = 0; i < samples; i++) {
    const cell = toCell(options, random(options.cols * options.rows));
    if (isFree(state, cell) && isSuitable(cell)) return cell;
  }
}

/**
 * A random free cell that is suitable, if there is one. The seed and the key rank the cells in an
 * order that doesn't depend on what is on them, so games with one seed agree wherever they can.
 */
export function pickFreeCell(
  state: GameState,
  key: string,
  isSuitable: CellFilter = () => true,
): Cell | undefined {
  const random = createRandom(state.options.seed, key);
  let best = sampleCells(state, random, SAMPLES_BEFORE_SCAN, isSuitable);
  if (best) return best;

  // Each cell gets a random rank, and the lowest wins. indexOf skips occupied cells quickly.
  addWork((state.options.cols * state.options.rows) / 16 + state.freeCells * 2);
  const salt = random(2 ** 32);
  let lowest = Infinity;
  state.grid.forEach((row, y) => {
    for (let x = row.indexOf(null); x >= 0; x = row.indexOf(null, x + 1)) {
      const rank = hashInteger(salt ^ hashInteger(y * row.length + x));
      if (rank < lowest && isSuitable({ x, y })) [best, lowest] = [{ x, y }, rank];
    }
  });
  return best;
}

/** Tries a limited number of random cells, and gives the first that is free and suitable. */
export function sampleFreeCell(
  state: GameState,
  key: string,
  isSuitable: CellFilter,
): Cell | undefined {
  const random = createRandom(state.options.seed, key);
  return sampleCells(state, random, SAMPLES_WITHOUT_SCAN, isSuitable);
}

/** For an expensive test that no cell may pass: it tries every free cell only if there are few. */
export function pickOrSampleFreeCell(
  state: GameState,
  key: string,
  isSuitable: CellFilter,
): Cell | undefined {
  const search = state.freeCells <= MAX_CELLS_TO_SCAN ? pickFreeCell : sampleFreeCell;
  return search(state, key, isSuitable);
}
