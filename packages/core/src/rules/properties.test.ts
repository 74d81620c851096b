import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  selectPlayers,
  createGame,
  reduce,
  selectSnake,
  type GameOptions,
  type GameState,
} from '../index';
import { anySeed, playRandomly, twistedOptions } from '../testing/random-games';
import { assertLegal, deepFreeze, viewOf } from '../testing/views';

function forRandomGames(numRuns: number, check: (options: GameOptions, seed: number) => void) {
  fc.assert(
    fc.property(twistedOptions, anySeed, (options, seed) => void check(options, seed)),
    { seed: 1, numRuns },
  );
}

test('nothing overlaps or leaves the board', () => {
  forRandomGames(200, (options, seed) => {
    assertLegal(createGame(options));
    playRandomly(options, seed, 80, assertLegal);
  });
});

test('options, states and actions are never changed', () => {
  forRandomGames(100, (options, seed) => {
    const actions = deepFreeze(playRandomly(options, seed, 60));
    const start = createGame(deepFreeze(options));
    expect(() =>
      actions.reduce((game, action) => reduce(deepFreeze(game), action), start),
    ).not.toThrow();
  });
});

test('a JSON round trip changes nothing, in the state or in what follows', () => {
  forRandomGames(60, (options, seed) => {
    playRandomly(options, seed, 40, (after, before, actions) => {
      const copy: GameState = JSON.parse(JSON.stringify(before));
      expect(actions.reduce(reduce, copy)).toStrictEqual(after);
    });
  });
});

test("a state's options give the same game again", () => {
  forRandomGames(100, (options) => {
    const game = createGame(options);
    expect(JSON.stringify(createGame(game.options))).toBe(JSON.stringify(game));
  });
});

test('the order of the snakes never matters, with any twists', () => {
  const several = twistedOptions.filter(({ snakes }) => Array.isArray(snakes) && snakes.length > 1);
  const keys = fc.array(anySeed, { minLength: 5, maxLength: 5 });
  const isFair = fc.property(several, anySeed, keys, (given, seed, keys) => {
    const placed = createGame(given);
    const snakes = selectPlayers(placed).map((player) => {
      const { cells, direction } = selectSnake(placed, player);
      return { cells, direction, length: cells.length + (player % 2) };
    });
    const order = selectPlayers(placed).sort((a, b) => keys[a]! - keys[b]!);
    let shuffled = createGame({ ...given, snakes: order.map((player) => snakes[player]!) });

    const renamed = (game: GameState, rename: (player: number) => number) => {
      const view = viewOf(game);
      return {
        ...view,
        winner: view.winner === null ? null : rename(view.winner),
        snakes: Object.fromEntries(view.snakes.map((snake, player) => [rename(player), snake])),
        events: view.events.map((e) => JSON.stringify({ ...e, player: rename(e.player) })).sort(),
      };
    };
    playRandomly({ ...given, snakes }, seed, 60, (after, _, actions) => {
      shuffled = actions
        .map((a) => (a.type === 'turn' ? { ...a, player: order.indexOf(a.player!) } : a))
        .reduce(reduce, shuffled);
      expect(renamed(shuffled, (player) => order[player]!)).toEqual(renamed(after, Number));
    });
  });
  fc.assert(isFair, { seed: 1, numRuns: 200 });
});
