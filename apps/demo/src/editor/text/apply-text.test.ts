import { expect, test } from 'vitest';
import { draftOf, drag, rowsOf } from '../testing/drafts';
import { koreanEditor } from '../words/korean';
import { positionToOffset } from './lines';
import { applyText, applyTypedText } from './apply-text';
import { findTextError } from './text-error';
import { formatDraft } from './format-draft';

const type = (text, before = draftOf('.. ..')) => applyText(before, text);

test('a text with a mistake is shown as far as it can be, and the mistake is found in both', () => {
  const text = '; note\n\n  #o>$\n  .x..\n  ##';
  const draft = type(text);
  const { error, cell } = findTextError(draft);
  expect([rowsOf(draft), formatDraft(draft)]).toEqual(['#o>$ .... ##..', text]);
  expect([text[positionToOffset(text, error.position)], cell]).toEqual(['x', { x: 1, y: 1 }]);
});

test('drawing rewrites the text, and keeps its comments', () => {
  const draft = drag(type('\ufeff; mine\r\n  O>.\r\n  ... '), 'wall', [[2, 1]]);
  expect(formatDraft(draft)).toBe('; mine\no>.\n..#');
});

test('typing keeps what text can’t say: a coil, the order of the snakes and the way of an arrow', () => {
  const rival = drag(draftOf('.... .... ....'), 'snake', [
    [0, 2],
    [1, 2],
  ]);
  const coiled = drag(rival, 'rival', [
    [1, 1],
    [0, 1],
    [0, 0],
    [2, 0],
  ]);
  const before = drag(drag(coiled, { kind: 'arrow' }, [[3, 2]]), { kind: 'arrow' }, [[3, 2]]);
  const after = type(formatDraft(before).replace('.', '#'), before);
  expect(rowsOf(after)).toBe('oo># oo.. o>.➤');
  expect([after.snakes, after.pieces]).toEqual([before.snakes, before.pieces]);
  expect(findTextError(after)).toBeUndefined();
});

test.each([
  ['..\n.x', '2행 2열: 알 수 없는 문자("x")'],
  ['...\n..\n...', '이 줄은 2칸인데 맵의 너비는 3칸'],
  ['..\n\n..', '빈 줄'],
  ['', '비어'],
  ['.', '2×2'],
  ['.'.repeat(501), '500칸'],
  ['..\n'.repeat(501), '500칸'],
  ['>.\n'.repeat(9), '8마리'],
  ['$$$\n'.repeat(400), '1000개'],
  ['>..\n..o', '이어지지 않아요'],
  ['oo>\noo.', '분명하지 않아요'],
])('fault %# is explained in Korean', (text, phrase) => {
  expect(koreanEditor.textError(findTextError(type(text)).error)).toContain(phrase);
});

/** The player is below the rival, the arrow points down, and the lower food comes first. */
function drawLevel() {
  const strokes = [
    [
      'snake',
      [
        [1, 3],
        [2, 3],
      ],
    ],
    [
      'rival',
      [
        [1, 2],
        [2, 2],
      ],
    ],
    ['food', [[4, 4]]],
    ['food', [[1, 0]]],
    [{ kind: 'arrow' }, [[4, 1]]],
    [{ kind: 'arrow' }, [[4, 1]]],
  ];
  const empty = draftOf('...... ...... ...... ...... ......');
  return strokes.reduce((draft, [tool, corners]) => drag(draft, tool, corners), empty);
}

/** The rows of the heads, the rows of the foods, and the arrow's direction. */
const summarize = ({ snakes, foods, pieces }) =>
  `${snakes.map(({ cells }) => cells[0].y)} ${foods.map(({ y }) => y)} ${pieces[0].heading}`;

/** Gets from one text to the next by deleting what differs and typing the rest, a key at a time. */
function retype(draft, text) {
  const old = formatDraft(draft);
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === text[start]) start++;
  while (end < Math.min(old.length, text.length) - start && old.at(-end - 1) === text.at(-end - 1))
    end++;
  const [head, tail] = [old.slice(0, start), old.slice(old.length - end)];
  for (let i = old.length - end - 1; i >= start; i--)
    draft = applyTypedText(draft, old.slice(0, i) + tail);
  for (let i = start + 1; i <= text.length - end; i++)
    draft = applyTypedText(draft, head + text.slice(start, i) + tail);
  return draft;
}

test.each([
  ['a longer tail', '.$.... ....➤. .o>... oo>... ....$.', '3,2 4,0 down'],
  ['a longer neck', '.$.... ....➤. .o>... .oo>.. ....$.', '3,2 4,0 down'],
  ['a longer rival', '.$.... ....➤. oo>... .o>... ....$.', '3,2 4,0 down'],
  ['a new top row', '...... .$.... ....➤. .o>... .o>... ....$.', '4,3 5,1 down'],
  ['a new row with a food', '..$... .$.... ....➤. .o>... .o>... ....$.', '4,3 5,1,0 down'],
  ['a new column', '#.$.... #....➤. #.o>... #.o>... #....$.', '3,2 4,0 down'],
  [
    'a new border',
    '######## #.$....# #....➤.# #.o>...# #.o>...# #....$.# ########',
    '4,3 5,1 down',
  ],
  ['a moved row', '....➤. .$.... .o>... .o>... ....$.', '3,2 4,1 down'],
  ['a moved player', '.$.... ....➤. .o>... ...... <o..$.', '4,2 4,0 down'],
  ['a moved food', '.$.... ....➤. .o>... .o>..$ ......', '3,2 3,0 down'],
])('%s changes nothing else, whether pasted or typed', (_, rows, expected) => {
  const text = rows.replaceAll(' ', '\n');
  for (const after of [applyTypedText(drawLevel(), text), retype(drawLevel(), text)]) {
    expect([rowsOf(after), summarize(after), findTextError(after)]).toEqual([
      rows,
      expected,
      undefined,
    ]);
  }
});

test('another level that is pasted over this one is read in reading order', () => {
  const before = drag(drawLevel(), 'wall', [
    [5, 0],
    [5, 4],
  ]);
  const after = applyTypedText(before, '$..o>\n#....\n.o>.$');
  expect([after.snakes.map(({ cells }) => cells[0].y), after.foods.map(({ y }) => y)]).toEqual([
    [0, 2],
    [0, 2],
  ]);
});

test.each([
  ['o>.# \n #..$', 'o>.#. .#..$'],
  ['     \n o>$ \n     \n ### \n     \n', '..... .o>$. ..... .###. .....'],
])('spaces keep their rows and columns in %j', (text, rows) => {
  const draft = type(text);
  expect([rowsOf(draft), findTextError(draft)]).toEqual([rows, undefined]);
});
