import { expect, test } from 'vitest';
import { createEngine, defineTwist, selectSnake, type Twist } from '../..';
import { createAutopilot, createRival, playGame } from '..';
import { engine, play } from '../testing/play';

const hasEaten = (meals) => (game) => selectSnake(game).eaten >= meals || game.tick > 100 * meals;

function playWith(twist: Twist, bot, options, meals) {
  const [own, until] = [createEngine([twist]), hasEaten(meals)];
  return playGame({
    options: { ...options, twists: [twist.name] },
    bots: [bot],
    engine: own,
    until,
  }).state;
}

test.each(engine.twists.map(({ name }) => name).filter((name) => name !== 'trail'))(
  'hard reaches 8 meals with %s',
  (name) => {
    const end = play(
      engine.createGame({ twists: [name], seed: 1 }),
      [createRival('hard')],
      hasEaten(8),
    );
    expect(selectSnake(end).eaten).toBe(8);
  },
);

test.each(['crates', 'locks', 'thorns', 'gates', 'arrows'])(
  'without the engine, hard plays %s by traits alone',
  (name) => {
    const bot = createRival('hard');
    const end = play(
      engine.createGame({ twists: [name], seed: 1 }),
      [(game) => bot(game)],
      hasEaten(5),
    );
    expect(selectSnake(end).eaten).toBe(5);
  },
);

const noDiving = defineTwist({
  name: 'test/no-diving',
  version: 1,
  onMove(game, { player, direction, from }) {
    if (direction === 'down' && from.x % 3) game.kill(player);
  },
});

test.each([
  ['hard', () => createRival('hard')],
  ['the autopilot', createAutopilot],
])('%s learns a rule that no trait describes, by simulating moves', (_, create) => {
  const [bot, blind] = [create(), create()];
  expect(selectSnake(playWith(noDiving, bot, { seed: 1 }, 5)).eaten).toBe(5);
  expect(playWith(noDiving, (game) => blind(game), { seed: 1 }, 5).status).toBe('over');
});

test('random draws in a simulation do not depend on the real seed', () => {
  const drawsOn = (seed) => {
    const draws = [];
    const dice = defineTwist({
      name: 'test/dice',
      version: 1,
      onTick: (game) => void draws.push(game.random(1e9), game.foods()),
    });
    const own = createEngine([dice]);
    const at = [
      { x: 7, y: 7 },
      { x: seed, y: 0 },
    ];
    createRival('hard')(own.createGame({ twists: [dice.name], food: { at }, seed }), 0, own);
    return draws;
  };
  expect(
    drawsOn(1)
      .flat()
      .some((food) => food.kind && food.x !== 7),
  ).toBe(true);
  expect(drawsOn(1)).toEqual(drawsOn(2));
});

test('an engine that lacks a twist of the game is not asked', () => {
  const game = engine.createGame({ twists: ['mines'] });
  const bot = createRival('hard');
  expect(bot(game, 0, createEngine([]))).toBe(bot(game));
});
