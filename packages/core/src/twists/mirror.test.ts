import { expect, test } from 'vitest';
import {
  selectPlayers,
  selectFood,
  selectHead,
  selectPieces,
  selectPlayer,
  selectSnake,
} from '../index';
import { keyOf } from '../testing/cells';
import { playRandomly } from '../testing/random-games';
import { withTwists } from '../testing/twists';

const legend = { m: 'reflection', '+': 'pivot' };
const { create, engine, expectPlay, fromLevel, play } = withTwists(['mirror'], legend);

test('the reflection copies the snake, turned half round the centre', () => {
  expectPlay(
    ['', 'v.'],
    `oo>...  oo>...  .oo...
     ......  ......  ..v...
     ......  ......  ...m..
     ......  ...mmm  ...mm.`,
  );
});

test('either head eats', () => {
  const game = expectPlay(
    '..',
    `o>....  .oo>..
     ...$..  ..mmm.`,
  );
  expect(selectPlayer(game)).toMatchObject({ score: 1, eaten: 1 });
});

test('touching it kills', () => {
  const game = play(fromLevel('oo>...\n......'), '.v.');
  expect(selectPlayer(game)).toMatchObject({ alive: false, cause: 'self', by: 'reflection' });
});

test('its tail makes way, as your own does', () => {
  expect(selectPlayer(play(fromLevel('.oo>.\n.....'), 'v.')).alive).toBe(true);
});

test('the cell where both heads would meet is marked, kills, and gets no food', () => {
  const start = create({ cols: 5, rows: 5, food: { count: 30 } });
  expect(selectFood(start).map(keyOf)).not.toContain('2,2');
  const game = play(fromLevel('.....\no>...\n.....'), '.');
  expect(selectPlayer(game)).toMatchObject({ cause: 'self', by: 'pivot' });
});

test('a corridor through the centre stays open', () => {
  expectPlay(
    '...',
    `#####  #####
     >....  .m.>.
     #####  #####`,
  );
});

test('walls and rivals pass through it', () => {
  const game = play(fromLevel('o>......\n........\n........\n.o>...#.'), '...');
  expect([0, 1].map((player) => selectPlayer(game, player).alive)).toEqual([true, true]);
});

test('it is passed through wherever the body would be', () => {
  const game = play(fromLevel('oooo>.\n......', { twists: ['weave'] }), '');
  expect(
    selectPieces(game)
      .map(({ x, layer }) => [x, layer])
      .sort(),
  ).toEqual([
    [1, -2],
    [2, -1],
    [3, -2],
    [4, -1],
    [5, -2],
  ]);
  const turnAt = (level) => selectPlayer(play(fromLevel(level, { twists: ['weave'] }), 'v.')).alive;
  expect([turnAt('oooo>...\n........'), turnAt('ooooo>..\n........')]).toEqual([true, false]);
});

test.each([1, 2, 3, 4])('%i snakes start where they can go straight on', (snakes) => {
  const game = play(create({ snakes }), '.'.repeat(10));
  expect(selectPlayers(game).filter((player) => selectPlayer(game, player).alive)).toHaveLength(
    snakes,
  );
});

test('a start that is spelt out stays', () => {
  expect(selectHead(create({ snakes: [{ cells: [{ x: 2, y: 7 }] }] }))).toEqual({ x: 2, y: 7 });
});

test('it keeps up through jumps, cuts and new lives', () => {
  const check = (game) => {
    const opposite = selectPlayers(game)
      .flatMap((player) => selectSnake(game, player).cells)
      .map(({ x, y }) => keyOf({ x: 9 - x, y: 8 - y }));
    expect(new Set(selectPieces(game).map(keyOf))).toEqual(new Set(opposite));
  };
  const options = { cols: 10, rows: 9, snakes: 2, lives: 4, twists: ['portal', 'twin', 'poison'] };
  for (let seed = 0; seed < 5; seed++)
    playRandomly(create({ ...options, seed }), seed, 80, check, engine);
});
