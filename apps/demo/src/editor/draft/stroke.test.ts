import { allTwists } from '@snake/react/twists';
import { expect, test } from 'vitest';
import { draftOf, drag, rowsOf } from '../testing/drafts';
import { PIECE_KINDS } from './piece-kinds';
import { clearBoard, flipBoard, resizeBoard } from './transform-board';

const EMPTY = '..... ..... ..... .....';

// prettier-ignore
test.each([
  ['a freehand wall follows the pointer', EMPTY, 'wall', [[0, 0], [3, 0], [3, 2]], '####. ...#. ...#. .....'],
  ['a line joins its ends, with no gap at a corner', EMPTY, 'line', [[0, 0], [0, 3], [4, 2]], '##... .###. ...## .....'],
  ['a box is hollow', EMPTY, 'box', [[3, 3], [1, 1]], '..... .###. .#.#. .###.'],
  ['food takes the place of a wall', '##. ...', 'food', [[1, 0], [2, 0]], '#$$ ...'],
  ['a tap takes a wall away', '##. ...', 'wall', [[1, 0]], '#.. ...'],
  ['a drag that starts on a wall goes on with it', '##. ...', 'wall', [[1, 0], [2, 0]], '### ...'],
  ['the eraser takes anything', '#$¶ o>.', 'erase', [[0, 0], [2, 0]], '... o>.'],
  ['a wall cuts a snake', 'ooo> ....', 'wall', [[1, 0], [1, 1]], '.#o> .#..'],
  ['a snake goes from tail to head', '.#. ...', 'snake', [[0, 0], [2, 0], [2, 1]], 'ooo ..v'],
  ['going back takes a snake in', '.... ....', 'snake', [[0, 0], [3, 0], [1, 0]], 'o>.. ....'],
  ['the player has one snake', 'o>. ...', 'snake', [[2, 1], [1, 1]], '... .<o'],
  ['a rival is one more', 'o>. ...', 'rival', [[2, 1], [1, 1]], 'o>. .<o'],
  ['a tap turns a head, past its neck', 'ov. ...', 'snake', [[1, 0]], 'o^. ...'],
  ['a bare head looks along open floor', '.#. ...', 'snake', [[0, 0]], 'v#. ...'],
  ['a piece is drawn like anything else', '... ...', { kind: 'mine' }, [[0, 1], [1, 1]], '... ✱✱.'],
])('%s', (_, before, tool, corners, after) => {
  expect(rowsOf(drag(draftOf(before), tool, corners))).toBe(after);
});

test('a stroke is drawn in each mirror, and once on an axis', () => {
  const draft = drag(
    draftOf(EMPTY),
    'food',
    [
      [1, 0],
      [2, 0],
    ],
    ['across', 'down'],
  );
  expect(rowsOf(draft)).toBe('.$$$. ..... ..... .$$$.');
  expect(draft.foods).toHaveLength(6);
});

test('a tap turns a piece that points, and takes another away', () => {
  const arrow = drag(draftOf('➤¶ ..'), { kind: 'arrow' }, [[0, 0]]);
  expect(drag(arrow, { kind: 'key' }, [[1, 0]]).pieces).toEqual([
    { x: 0, y: 0, kind: 'arrow', heading: 'down' },
  ]);
});

test('resizing, flipping and clearing', () => {
  const draft = draftOf('#<oo ..$¶', { rules: { wrap: true } });
  expect(rowsOf(resizeBoard(draft, { cols: 3, rows: 3 }))).toBe('#<o ..$ ...');
  expect(rowsOf(flipBoard(draft, 'across'))).toBe('oo># ¶$..');
  expect(rowsOf(flipBoard(draft, 'down'))).toBe('..$¶ #<oo');
  expect([rowsOf(clearBoard(draft)), clearBoard(draft).rules]).toEqual([
    '.... ....',
    { wrap: true },
  ]);
});

test('every piece that a twist would keep can be drawn, and has a character of its own', () => {
  const all = allTwists.flatMap(({ pieces = {} }) => Object.keys(pieces));
  expect(all.filter((name) => !PIECE_KINDS.some((kind) => kind.name === name))).toEqual(['blast']);
  const glyphs = PIECE_KINDS.map(({ glyph }) => glyph);
  expect(new Set(glyphs).size).toBe(glyphs.length);
  expect(glyphs.filter((glyph) => glyph.length !== 1 || /[ -~]/.test(glyph))).toEqual([]);
});
