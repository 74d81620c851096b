import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOf } from '../testing/drafts';
import { applyText } from '../text/apply-text';
import { isDraftPlayable } from '../validation/find-issues';
import { convertBoard } from './convert-board';
import { guessMeanings } from './guess-meanings';
import { splitBoard } from './split-board';

function convert(text, answers = {}) {
  const draft = applyText(draftOf('.. ..'), text);
  const board = splitBoard(text, true);
  const meanings = new Map([...guessMeanings(board, draft), ...Object.entries(answers)]);
  return applyText(draft, convertBoard(board, meanings));
}

// prettier-ignore
test.each([
  ['XXXXX\nX@ *X\nXXXXX', [], '##### #>.$# #####'],
  ['┏━━┓\n┃@ ┃\n┗━━┛', [], '#### #>.# ####'],
  ['Level 1\nby Kim\n\nXXXXXXX\nX*  @oX\nXXXXXXX\nScore: 0', ['Level 1', 'by Kim', 'Score: 0'], '####### #$..<o# #######'],
  ['1단계\n####\n#@.#\n####', ['1단계'], '#### #>.# ####'],
  ['4 3\n1111\n1001\n1111', ['4 3'], '#### #..# ####'],
  ['[map]\nwidth=4\n####\n#>.#\n####', ['[map]', 'width=4'], '#### #>.# ####'],
  ['    ###\n  ###@#\n  #   #\n  #####', [], '..### ###v# #...# #####'],
  ['\tXXXX\n\tX@.X', [], '#### #>.#'],
  ['```\n####\n#>.#\n```', ['```', '```'], '#### #>.#'],
  ['+--+\n|@ |\n+--+', [], '#### #>.# ####'],
  ['#####\n#,@,#\n#####', [], '##### #.>.# #####'],
  ['⬛️⬛️⬛️\n🐍⬜️🍎', [], '### >.$'],
  ['const map = [\n  "#####",\n  " @ *#",\n  "#####"\n];', ['const map = [', '];'], '##### .>.$# #####'],
  // Rows of spaces
  ['     \n XX  \n     \n  @X \n     \n', [], '..... .##.. ..... ..v#. .....'],
  ['XXX\n\n\nX@\nXXX', [], '### ... ... #>. ###'],
  ['XXXX\n\nX@ X\n\nXXXX\n', [], '#### #>.# ####'],
  // The editor's own symbols with another meaning, or with a mistake
  ['#####\n#o.o#\n#####', [], '##### #$>$# #####'],
  ['#####\n#@.o#\n#####', [], '##### #>.$# #####'],
  ['####\n#>.\n####', [], '#### #>.. ####'],
  // Tables
  ['X X X\nX @ X\nX   X', [], '### #v# #.#'],
  ['1,1,1\r\n0,S,0\r\n', [], '### .>.'],
  ['X\tX\tX\n@\t\t*', [], '### >.$'],
  ['1;1;1\n;S;\n;;1', [], '### .>. ..#'],
  ['\tX\tX\n\t\t\n@\t\t*\n\t\t', ['\t\t'], '.## ... >.$'],
  ['Yard,,\n,,\n"1","1",""\n"S",,"F"\n,,', ['Yard,,', ',,', ',,'], '##. >.$'],
  ['const map = [\n  [1, 1, 1],\n  [0, S, 0],\n];', ['const map = ['], '### .>.'],
  ['1, 1, 1,\n0, S, 0,', [], '### .>.'],
  ['[[1,1,1],[0,S,0]]', [], '### .>.'],
  ['12,12,12,12\n12,-1,-1,0\n12,305,12,12', [], '#### #..# ####'],
  ['12,12,12\n12,-1,12\n12,12,12', [], '... .#. ...'],
  ['NaN,12.0,1.2E+01\n  \n12,−1,-1\n12,#DIV/0!,12', [], '### #.. #.#'],
  ['"X@.X",\n"X..X",', [], '#>.# #..#'],
  ['17,17,17,\n0,0,23,\n17,17,17', [], '### ..# ###'],
  ['12 12 12\n 0  0 12\n12 12 12', [], '### ..# ###'],
  ['left,middle,right\nwall,wall,wall\nstart,floor,food\nwall,wall,floor', ['left,middle,right'], '### >.$ ##.'],
  ['| X | X | X |\n|---|---|---|\n| @ |   | * |', [], '### >.$'],
])('the guesses read %j', (text, headers, rows) => {
  expect(splitBoard(text, true)).toMatchObject({ headers, looksLikeBoard: true });
  expect(convert(text).text.replaceAll('\n', ' ')).toBe(rows);
});

test('any symbol may mean anything, and comments are kept', () => {
  expect(convert('; mine\n#####\n#@$.#', { $: '▣', '.': '⊕' }).text).toBe('; mine\n#####\n#>▣⊕#');
});

test('a text that is too wide and too long is cut, and says so', () => {
  const { rows, isTruncated } = splitBoard('X'.repeat(50_000) + '\nX'.repeat(20_000), false);
  expect([rows.length, rows[0].length, isTruncated]).toEqual([500, 500, true]);
});

test('a header that is kept is read as a row', () => {
  expect(splitBoard('Map\nXXX\nX@.', false).rows[0]).toEqual(['M', 'a', 'p']);
});

test('the guesses make a playable level of any text', () => {
  const unit = fc.constantFrom(
    ...'\n\n\n  ##XX..oo>v@$*¶◘,;\t|"',
    '12',
    '-1',
    'milk',
    'constructor',
  );
  const isPlayable = fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) =>
    isDraftPlayable(convert(text)),
  );
  fc.assert(isPlayable, { seed: 1, numRuns: 200 });
});
