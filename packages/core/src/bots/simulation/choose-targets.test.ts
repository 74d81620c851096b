import { describe, expect, test } from 'vitest';
import { createEngine, defineTwist, selectPlayer } from '../../index';
import { createAutopilot, createPathfinder, createRival, playGame } from '../index';

/** Letters lie about, all wanted, and only the next one in order is right. */
function spelling(onWrong, { letters = 5, points = 1, type = 'pieces' } = {}) {
  const isPiece = type === 'pieces';
  return defineTwist({
    name: 'test/spelling',
    version: 1,
    data: { next: 0 },
    [type]: { letter: { glyph: '?', label: 'Letter', wanted: true } },
    onSetUp(game) {
      for (let index = 0; index < letters; index++) {
        game[isPiece ? 'addPiece' : 'addFood']({ ...game.pickFoodCell(), kind: 'letter', index });
      }
    },
    afterMoves(game, [{ to, food, outcome }]) {
      const letter = outcome === 'goes' && (isPiece ? game.piece(to, 'letter') : food);
      if (!letter) return;
      if (letter.index !== game.data.next) return onWrong(game, letter);
      if (isPiece) game.removePiece(letter);
      game.addScore(0, points);
      if (++game.data.next === letters) game.end(0);
    },
  });
}

function playWith(twist, bot, options = {}, maxTicks = 1000) {
  return playGame({
    options: { food: { count: 0 }, twists: [twist.name], ...options },
    bots: [bot],
    engine: createEngine([twist]),
    maxTicks,
  }).state;
}

const kills = (game) => game.kill(0);
const doesNothing = () => {};
function movesAway(game, letter) {
  game.movePiece(letter, game.pickFoodCell());
}

test.each([
  ['easy', () => createRival('easy')],
  ['hard', () => createRival('hard')],
  ['the pathfinder', createPathfinder],
  ['the autopilot', createAutopilot],
])('%s goes by a piece’s own traits, without the engine', (_, create) => {
  const twist = defineTwist({
    name: 'test/coins',
    version: 1,
    pieces: { coin: { glyph: 'c', label: 'Coin', wanted: true } },
    onSetUp(game) {
      const coin = (x, y, traits) => game.addPiece({ x, y, kind: 'coin', traits });
      for (let y = 4; y < 11; y++) coin(7, y, { wanted: false, harmful: true });
      coin(9, 7);
    },
    afterMoves(game, [{ to }]) {
      const coin = game.piece(to, 'coin');
      if (coin) game.end(coin.traits ? undefined : 0);
    },
  });
  const bot = create();
  expect(playWith(twist, (game) => bot(game)).status).toBe('won');
});

describe('when only one piece of a wanted kind is right', () => {
  test.each([
    ['kills', spelling(kills)],
    ['kills, and the right one gives no points', spelling(kills, { points: 0 })],
    ['is a food that kills', spelling(kills, { type: 'foods' })],
    ['ends the game', spelling((game) => game.end())],
    ['costs points', spelling((game) => game.addScore(0, -10))],
    ['does nothing', spelling(doesNothing)],
    ['moves away', spelling(movesAway)],
  ])('hard goes straight for it, if a wrong one %s', (_, twist) => {
    for (let seed = 0; seed < 4; seed++) {
      const end = playWith(twist, createRival('hard'), { seed }, 150);
      expect(end.status).toBe('won');
      expect(selectPlayer(end).score).toBeGreaterThanOrEqual(0);
    }
  });

  test.each([
    ['easy', () => createRival('easy')],
    ['normal', () => createRival('normal')],
    ['the pathfinder', createPathfinder],
    ['the autopilot', createAutopilot],
  ])('%s finds it too', (_, create) => {
    for (const type of ['pieces', 'foods']) {
      expect(playWith(spelling(kills, { type }), create(), { seed: 1 }).status).toBe('won');
    }
  });

  test('a rival finds it outside its search area', () => {
    const options = { cols: 90, rows: 60, seed: 1 };
    expect(playWith(spelling(kills), createRival('normal'), options).status).toBe('won');
  });

  test('without the engine, a bot tries one piece after another', () => {
    const bot = createRival('hard');
    const end = playWith(spelling(doesNothing), (game) => bot(game), { seed: 1 }, 3000);
    expect(end.status).toBe('won');
  });
});
