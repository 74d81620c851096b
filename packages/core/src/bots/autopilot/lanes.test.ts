import { expect, test } from 'vitest';
import { createGame, selectWalls } from '../../index';
import { buildBoardMap } from '../pathfinding/build-board-map';
import { level } from '../testing/play';
import { buildLanes } from './lanes';
import { movesUntilSafe } from './safety';

/** What the guarantee rests on: every junction has as many ways out as in, and shares none. */
function expectSoundLanes(game) {
  const { cols, rows } = game.options;
  const { neighbours } = buildBoardMap(game, game.snakes[0]);
  const bothWays = buildLanes(game);
  expect(bothWays).toHaveLength(2);

  for (const { exits, size, spare } of bothWays) {
    const waysIn = new Map<string, number>();
    for (let cell = 0; cell < cols * rows; cell++) {
      const out = [...new Set(exits.subarray(cell * 2, cell * 2 + 2))];
      if (out[0] < 0) continue;
      expect(out.every((exit) => neighbours.subarray(cell * 4, cell * 4 + 4).includes(exit))).toBe(
        true,
      );
      waysIn.set(out.join(), (waysIn.get(out.join()) ?? 0) + 1);
    }
    const waysOut = [...waysIn.keys()].map((junction) => junction.split(','));
    expect(waysOut.map(({ length }) => length)).toEqual([...waysIn.values()]);
    expect(new Set(waysOut.flat()).size).toBe(size);
    expect(waysOut.flat()).toHaveLength(size);
    expect(size + Number(spare >= 0)).toBe(cols * rows - selectWalls(game).length);
  }
}

function leastMovesUntilSafe(game) {
  const map = buildBoardMap(game, game.snakes[0]);
  return Math.min(...buildLanes(game).map((lanes) => movesUntilSafe(map, lanes)));
}

test.each([false, true])('every empty board has sound lanes (wrap: %s)', (wrap) => {
  for (let cols = 2; cols <= 9; cols++) {
    for (let rows = 2; rows <= 9; rows++) expectSoundLanes(createGame({ cols, rows, wrap }));
  }
});

test('a labyrinth has sound lanes, and the snake starts on them', () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = createGame({ preset: 'labyrinth', seed, wrap: seed % 2 === 1 });
    expectSoundLanes(game);
    expect(leastMovesUntilSafe(game)).toBe(0);
  }
});

test('so does a room inside a frame of walls', () => {
  expectSoundLanes(level('#######\n#oo>..#\n#.....#\n#.....#\n#######'));
});

test.each([
  ['a wall cuts into a block', 'oo>.\n....\n..#.\n....'],
  ['the blocks are not joined', 'o>##..\n..##..'],
  ['the room is one cell wide', 'oo>.\n####'],
])('there are no lanes where %s', (_, text) => {
  expect(buildLanes(level(text))).toEqual([]);
});

test('from 6×6 up, a snake is safe before its first move, wherever the food lies', () => {
  for (let cols = 6; cols <= 21; cols++) {
    for (let rows = 6; rows <= 21; rows++) {
      expect(leastMovesUntilSafe(createGame({ cols, rows }))).toBe(0);
    }
  }
});

test('a snake is safe once the tail has left its last step against the lanes', () => {
  const game = level(`
    ooo...
    ..o...
    ..ooo>
    ......`);
  expect(leastMovesUntilSafe(game)).toBe(4);
});
