import { emptyDraft, type Draft } from '../draft/draft';
import { drawSnake } from '../draft/snakes';
import { paint } from '../draft/paint';
import { line } from '../draft/shapes';
import { readText } from '../text/read-text';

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

/** What the editor first opens with: a level that can be won as it is, and shows how one is made. */
export function exampleDraft(): Draft {
  return { ...readText(blankDraft(), EXAMPLE), text: undefined };
}

/** A snake and a food on the classic board, so that it can be tested at once. */
export function blankDraft(): Draft {
  const board = { ...emptyDraft({ cols: 17, rows: 15 }), eatAll: true };
  const fed = paint(board, [{ x: 12, y: 7 }], 'food');
  return drawSnake(fed, line({ x: 2, y: 7 }, { x: 4, y: 7 }), false);
}
