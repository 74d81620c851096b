import { emptyDraft, type Draft } from '../draft/draft';
import { drawSnake } from '../draft/draw-snake';
import { paintCells } from '../draft/paint-cells';
import { lineCells } from '../draft/shapes';
import { applyText } from '../text/apply-text';

const EXAMPLE = `...............
.###.......###.
.#$.........$#.
...............
.....#####.....
...............
..oo>.....$....
...............
.#$.........$#.
.###.......###.
...............`;

/** The level that a new user sees first. It can be won, and shows what a level looks like. */
export function exampleDraft(): Draft {
  return { ...applyText(blankDraft(), EXAMPLE), text: undefined };
}

/** A snake and a food on the classic board, so that it can be tested at once. */
export function blankDraft(): Draft {
  const board = {
    ...emptyDraft({ cols: 17, rows: 15 }),
    eatAll: true,
    rules: { food: { replace: false } },
  };
  const fed = paintCells(board, [{ x: 12, y: 7 }], 'food');
  return drawSnake(fed, lineCells({ x: 2, y: 7 }, { x: 4, y: 7 }), false);
}
