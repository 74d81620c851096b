import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  selectPlayers,
  createGame,
  formatLevel,
  parseLevel,
  selectFood,
  selectSnake,
  SnakeError,
} from '../index';
import { keyOf } from '../testing/cells';
import { attempt, errorOf } from '../testing/errors';
import { anySeed, plainOptions, playRandomly } from '../testing/random-games';
import { assertLegal } from '../testing/views';

const LEVEL = '#######\n#oo>.$#\n#....o#\n#....v#\n#######';
const bodiesOf = (text: string) => {
  const game = createGame(parseLevel(text));
  return selectPlayers(game).map((player) => selectSnake(game, player).cells.map(keyOf).join(' '));
};

test('a level becomes options, and is drawn as it was written', () => {
  expect(parseLevel('; a comment\n#o>\n$..')).toEqual({
    cols: 3,
    rows: 2,
    walls: [{ x: 0, y: 0 }],
    snakes: [
      {
        cells: [
          { x: 2, y: 0 },
          { x: 1, y: 0 },
        ],
        direction: 'right',
      },
    ],
    food: { count: 1, at: [{ x: 0, y: 1 }] },
  });
  expect(formatLevel(createGame(parseLevel(LEVEL)))).toBe(LEVEL);
});

test.each([
  ['Windows line endings', LEVEL.replaceAll('\n', '\r\n')],
  ['doubled Windows line endings', LEVEL.replaceAll('\n', '\r\r\n')],
  ['old Mac line endings', LEVEL.replaceAll('\n', '\r')],
  ['Unicode line separators', LEVEL.replaceAll('\n', '\u2028')],
  ['a byte-order mark', `\ufeff${LEVEL}`],
  ['blank lines around it', `\n \n${LEVEL}\n\t\n\n`],
  ['indentation', LEVEL.replace(/^/gm, '\t  ')],
  ['indentation after the first row', LEVEL.replaceAll('\n', '\n    ')],
  ['trailing spaces', LEVEL.replace('\n', '   \n')],
  ['upper case', LEVEL.toUpperCase()],
  ['spaces for floor', LEVEL.replaceAll('.', ' ')],
  ['no-break spaces for floor', LEVEL.replaceAll('.', '\u00a0')],
  ['comments anywhere', `; née\n\n${LEVEL.replace('\n', '\n  ; <o> \n')}\n\n;`],
])('it reads the same with %s', (_, text) => {
  expect(parseLevel(text)).toEqual(parseLevel(LEVEL));
});

test.each([
  ['o>.# \n #..$', 'o>.#.\n.#..$'],
  ['\n    o>.# \n     #..$\n  ', 'o>.#.\n.#..$'],
  ['\to>.# \r\n\t #..$\r\n', 'o>.#.\n.#..$'],
  ['o>.#\u00a0\n; note\n\u00a0#..$', 'o>.#.\n.#..$'],
  ['o>  \n#..$', 'o>..\n#..$'],
  ['o>.$\n    \n####', 'o>.$\n....\n####'],
  ['    \no>  \n  #$\n    \n', '....\no>..\n..#$\n....'],
  [' o>.$ \n #..# ', 'o>.$\n#..#'],
  ['o>.$\t\n\t#..#', 'o>.$\n#..#'],
])('rows of equal length as typed keep their columns: %j', (text, dotted) => {
  expect(parseLevel(text)).toEqual(parseLevel(dotted));
});

test('a level with no snake resolves to the options that its best score is stored under', () => {
  const level = parseLevel('....\n....');
  expect([level.snakes, createGame(level).options.snakes]).toEqual([[{}], 1]);
});

test('a level with no snake or no food gets them placed', () => {
  const game = createGame(parseLevel('########\n#......#\n########'));
  expect([selectSnake(game).cells.length, selectFood(game).length]).toEqual([3, 1]);
});

test('a placed snake never covers a drawn food', () => {
  const game = createGame(parseLevel('........\n.$$.....\n........'));
  expect(selectFood(game).map(keyOf)).toEqual(['1,1', '2,1']);
  expect(selectSnake(game).cells).toHaveLength(3);
});

test.each([
  ['the neck is behind the head', 'oo\no>', ['1,1 0,1 0,0 1,0']],
  ['or beside it, after a turn', 'oo^\n...', ['2,0 1,0 0,0']],
  ['coils may touch if there is one reading', 'ooo\noo>', ['2,1 1,1 0,1 0,0 1,0 2,0']],
  ['snakes count in reading order', '.<o\no>.', ['1,0 2,0', '1,1 0,1']],
  ['one snake may follow another', 'o>o>\n....', ['1,0 0,0', '3,0 2,0']],
])('%s', (_, text, bodies) => {
  expect(bodiesOf(text)).toEqual(bodies);
});

test.each([
  ['an unknown character', '\n  ; note\r\n  ###\n  #x#', 4, 4, 'unknown character "x" (U+0078)'],
  ['one after a byte-order mark', '\ufeff.🐍\n..', 1, 2, '"🐍" (U+1F40D)'],
  ['a tab in a row', '#\t#\n###', 1, 2, 'U+0009'],
  ['a short row', '####\n ### \n####', 2, 5, 'this row has 3 cells, and the level is 4 wide'],
  ['spaces that may be floor', '  ##\n####\n####\n #', 1, 5, 'floor or indentation'],
  ['a mistake in a row that starts with floor', ' o> \n  x.', 2, 3, 'unknown character'],
  ['a short first row', '###\n####\n####', 1, 4, 'this row has 3 cells'],
  ['a long row', '###\n####\n###', 2, 4, 'this row has 4 cells'],
  ['a blank line inside', '..\n\n..', 2, 1, 'a blank line splits the level'],
  ['no rows', '; nothing\n', 1, 1, 'no rows'],
  ['one row', 'oo>.', 1, 1, 'at least 2×2, and this one is 4×1'],
  ['too many columns', '.'.repeat(501), 1, 501, 'at most 500 cells'],
  ['too many rows', '..\n'.repeat(501), 501, 1, 'at most 500 rows'],
  ['too many snakes', '>>>>>\n>>>>.', 2, 4, 'at most 8 snakes'],
  ['too many foods', `${'$'.repeat(500)}\n`.repeat(3), 3, 1, 'at most 1000 foods'],
  ['no room for a snake', '#.\n##', 1, 1, 'no room for a snake'],
  ['a body with no head', '...\n.oo', 2, 2, 'loose'],
  ['a gap in a body', 'o.o>\n....', 1, 1, 'loose'],
  ['a body ahead of its head', '>oo\n...', 1, 2, 'loose'],
  ['a forked body', '.o.\n.o>\n.o.', 1, 2, 'loose'],
  ['a body with two readings', 'ooo>\noo..', 1, 2, 'two ways'],
  ['a body that two snakes could share', '<ooo>\n.....', 1, 3, 'two ways'],
])('%s is refused with its line and column', (_, text, line, column, message) => {
  const error = errorOf(() => parseLevel(text));
  expect(error).toMatchObject({ code: 'invalid-level', position: { line, column } });
  expect(error.message).toContain(`Line ${line}, column ${column}: `);
  expect(error.message).toContain(message);
});

test('a tangle with no end of readings to try is given up', () => {
  // The two dead ends cannot both be the tail, but the search must try every path to find that out.
  const rows = ['o..........o.', ...Array(10).fill('oooooooooooo.'), 'oooooooooooo>'];
  expect(errorOf(() => parseLevel(rows.join('\n'))).message).toContain('touches itself too often');
});

test('a snake that winds over the largest board is read', () => {
  const bends = ['o'.padStart(500, '.'), 'o'.padEnd(500, '.')];
  const rows = Array.from({ length: 499 }, (_, y) =>
    y % 2 ? bends[(y >> 1) % 2] : 'o'.repeat(500),
  );
  const { snakes } = parseLevel(rows.join('\n').replace('o', '<'));
  expect(snakes[0].cells!.length).toBe(250 * 500 + 249);
});

test('what is too large, or is not text, is refused', () => {
  expect(errorOf(() => parseLevel(`${LEVEL}\n;`.padEnd(1_000_001))).code).toBe('too-large');
  expect(errorOf(() => parseLevel(undefined as never)).code).toBe('invalid-level');
});

test('a drawn snake is read back as itself or refused, never as another', () => {
  let read = 0;
  const readsBack = fc.property(plainOptions, anySeed, (options, seed) => {
    playRandomly({ ...options, snakes: 1, wrap: false, atWall: 'die' }, seed, 30, (game) => {
      const bodies = attempt(() => bodiesOf(formatLevel(game)));
      if (game.status === 'over' || bodies instanceof SnakeError) return;
      read++;
      expect(bodies).toEqual([selectSnake(game).cells.map(keyOf).join(' ')]);
    });
  });
  fc.assert(readsBack, { seed: 1, numRuns: 100 });
  expect(read).toBeGreaterThan(500);
});

test('any text gives a legal game or a SnakeError', () => {
  const mark = fc.constantFrom(...'.......ooo##$^>v< O');
  const rectangle = fc
    .integer({ min: 1, max: 5 })
    .chain((cols) =>
      fc.array(fc.string({ unit: mark, minLength: cols, maxLength: cols }), { maxLength: 5 }),
    )
    .map((rows) => rows.join('\n'));
  const noise = fc.string({
    unit: fc.oneof(
      mark,
      fc.constantFrom(...'\n\r\t;'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  });

  let games = 0;
  const survives = fc.property(fc.oneof(rectangle, rectangle, noise), (text) => {
    const level = attempt(() => parseLevel(text));
    if (level instanceof SnakeError) return void expect(level.position).toBeDefined();
    games++;
    assertLegal(createGame(level));
  });
  fc.assert(survives, { seed: 1, numRuns: 3000 });
  expect(games).toBeGreaterThan(100);
});
