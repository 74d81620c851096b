import type { Cell } from '../board/cell';
import { toCell } from '../board/cell-index';
import { createRandom, mix, type Random } from '../random/random';
import type { GameState } from '../state/game-state';
import { isFree } from '../state/grid';

export type Suits = (cell: Cell) => boolean;

/** Enough that only a nearly full board has to be searched. Replays depend on these numbers. */
const DRAWS = 64;
const MANY_DRAWS = 256;
export const FEW_CELLS = 1024;

function draw(state: GameState, random: Random, draws: number, suits: Suits): Cell | undefined {
  const { options } = state;
  for (let i = 0; i < draws; i++) {
    const cell = toCell(options, random(options.cols * options.rows));
    if (isFree(state, cell) && suits(cell)) return cell;
  }
}

/**
 * A free cell that `suits`, each equally likely, if there is one. Cells are preferred in the same
 * order whatever lies on them, so games on one seed agree wherever they can.
 */
export function pickFreeCell(
  state: GameState,
  key: string,
  suits: Suits = () => true,
): Cell | undefined {
  const random = createRandom(state.options.seed, key);
  let best = draw(state, random, DRAWS, suits);
  if (best) return best;

  // Every cell holds a lottery ticket, and the lowest wins. indexOf passes taken cells quickly.
  const lottery = random(2 ** 32);
  let lowest = Infinity;
  state.grid.forEach((row, y) => {
    for (let x = row.indexOf(null); x >= 0; x = row.indexOf(null, x + 1)) {
      const ticket = mix(lottery ^ mix(y * row.length + x));
      if (ticket < lowest && suits({ x, y })) [best, lowest] = [{ x, y }, ticket];
    }
  });
  return best;
}

/** The first of a limited number of random cells that is free and `suits`. */
export function drawFreeCell(state: GameState, key: string, suits: Suits): Cell | undefined {
  return draw(state, createRandom(state.options.seed, key), MANY_DRAWS, suits);
}

/** For a dear test that may suit no cell at all: it looks at every free cell only if they are few. */
export function seekFreeCell(state: GameState, key: string, suits: Suits): Cell | undefined {
  return (state.freeCells <= FEW_CELLS ? pickFreeCell : drawFreeCell)(state, key, suits);
}
