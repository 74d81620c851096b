import { expect, test } from 'vitest';
import { detectForeignBoard, convertForeignBoard } from './foreign-board';

test.each([
  ['XXXXX\nX@ *X\nXXXXX', [], '##### #>.$# #####'],
  ['┏━━┓\n┃@ ┃\n┗━━┛', [], '#### #>.# ####'],
  [
    'Level 1\nby Kim\n\nXXXXXXX\nX*  @oX\nXXXXXXX\nScore: 0',
    ['Level 1', 'by Kim', 'Score: 0'],
    '####### #$..<o# #######',
  ],
  ['1단계\n####\n#@.#\n####', ['1단계'], '#### #>.# ####'],
  ['4 3\n1111\n1001\n1111', ['4 3'], '#### #..# ####'],
  ['[map]\nwidth=4\n####\n#>.#\n####', ['[map]', 'width=4'], '#### #>.# ####'],
  ['    ###\n  ###@#\n  #   #\n  #####', [], '..### ###v# #...# #####'],
  ['X X X\nX @ X\nX . X', [], '### #v# #.#'],
  ['1,1,1\r\n0,S,0\r\n', [], '### .>.'],
  ['X\tX\tX\n@\t\t*', [], '### >.$'],
  ['1;1;1\n0;S;0', [], '### .>.'],
  ['\tX\tX\n\t\t\n@\t\t*\n\t\t', [], '.## ... >.$'],
  ['Yard,,\n,,\n"1","1",""\n"S",,"F"\n,,', ['Yard,,'], '##. >.$'],
  ['const map = [\n  [1, 1, 1],\n  [0, S, 0],\n];', ['const map = ['], '### .>.'],
  ['1, 1, 1,\n0, S, 0,', [], '### .>.'],
  ['[[1,1,1],\n [0,S,0]]', [], '### .>.'],
  ['"#####",\n"#@ *#",\n"#####"', [], '##### #>.$# #####'],
  ['\tXXXX\n\tX@.X', [], '#### #>.#'],
  ['```\n####\n#>.#\n```', ['```', '```'], '#### #>.#'],
  ['+--+\n|@ |\n+--+', [], '#### #>.# ####'],
  ['⬛️⬛️⬛️\n🐍⬜️🍎', [], '### >.$'],
])('the guesses read %j', (text, headers, rows) => {
  const notation = detectForeignBoard(text, true);
  expect(notation.headers).toEqual(headers);
  expect(convertForeignBoard(text, notation.guesses, true).replaceAll('\n', ' ')).toBe(rows);
});

test('every character is asked about, the strange ones first, and any may mean anything', () => {
  const text = '; mine\n#####\n#@$.#';
  const { characters, guesses } = detectForeignBoard(text, true);
  expect(characters).toEqual(['@', '#', '$', '.']);
  expect(convertForeignBoard(text, { ...guesses, $: '▣', '.': '⊕' }, true)).toBe(
    '; mine\n#####\n#>▣⊕#',
  );
});

test('a text may be left out whole', () => {
  expect(convertForeignBoard('XX\nXX', { X: '' }, true)).toBe('');
});

test('a text that is far too wide and long is cut just past the limit', () => {
  const rows = convertForeignBoard(
    'X'.repeat(50_000) + '\nX'.repeat(20_000),
    { X: '#' },
    false,
  ).split('\n');
  expect([rows.length, rows[0].length]).toEqual([501, 501]);
});

test('a header that is kept is read as a row', () => {
  const text = 'Map\nXXX\nX@.';
  const { characters, guesses } = detectForeignBoard(text, false);
  expect(characters).toEqual(expect.arrayContaining(['M', 'a', 'p']));
  expect(convertForeignBoard(text, guesses, false).split('\n')).toHaveLength(3);
});

test.each(['o>.\n..¶', 'Dear Sam,\nthe quick brown fox\njumps over the lazy dog.', 'x'])(
  'nothing is asked about %j',
  (text) => expect(detectForeignBoard(text, true)).toBeUndefined(),
);
