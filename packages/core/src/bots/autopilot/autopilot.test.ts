import { describe, expect, test } from 'vitest';
import { createGame, reduce, selectLength, selectSnake } from '../../index';
import { createAutopilot, createRival } from '../index';
import { level, play, step } from '../testing/play';

const SMALL = { cols: 9, rows: 7 };

describe('outside its guarantee', () => {
  test('it takes over a snake that has ignored the lanes, and wins', () => {
    for (let seed = 0; seed < 10; seed++) {
      const start = createGame({ ...SMALL, seed });
      const halfWay = play(start, [createRival()], (game) => selectLength(game) === 25);
      expect(play(halfWay, [createAutopilot()]).status).toBe('won');
    }
  });

  test('it leaves food in a dead end alone', () => {
    const game = level(`
      .....###
      ooo>..$#
      .....###`);
    const end = play(game, [createAutopilot()]);
    expect([end.status, selectSnake(end).eaten]).toEqual(['playing', 0]);
  });

  test('it enters a dead end for the food that wins', () => {
    const game = level('.....###\nooo>..$#\n.....###', { goal: 1 });
    expect(play(game, [createAutopilot()]).status).toBe('won');
  });

  test('it solves a maze', () => {
    expect(play(createGame({ preset: 'maze' }), [createAutopilot()]).status).toBe('won');
  });

  test.each(['twin', 'bonus', 'drift', 'peaceful'] as const)('it wins with %s', (twist) => {
    for (let seed = 0; seed < 5; seed++) {
      const game = createGame({ ...SMALL, twists: [twist], seed });
      expect(play(game, [createAutopilot()]).status).toBe('won');
    }
  });

  test.each([
    { preset: 'numbers' },
    { twists: ['portal'] },
    { twists: ['poison'] },
    { twists: ['bricks'] },
    { food: { growth: 4 } },
    { walls: [{ x: 8, y: 3 }] },
  ] as const)('it grows long with %j', (options) => {
    const end = play(createGame(options), [createAutopilot()], (game) => selectLength(game) >= 40);
    expect(selectLength(end)).toBeGreaterThanOrEqual(40);
  });

  test('it keeps moving with no food at all', () => {
    const game = createGame({ ...SMALL, food: { count: 0 } });
    expect(play(game, [createAutopilot()], ({ tick }) => tick === 200).status).toBe('playing');
  });
});

describe('its memory', () => {
  const start = createGame({ ...SMALL, seed: 3 });
  const expected = play(start, [createAutopilot()]);

  test('survives being asked twice', () => {
    const bot = createAutopilot();
    expect(play(start, [(game) => (bot(game), bot(game))])).toEqual(expected);
  });

  test('survives states that are copies, as from a worker', () => {
    const bot = createAutopilot();
    expect(play(start, [(game) => bot(JSON.parse(JSON.stringify(game)))])).toEqual(expected);
  });

  test('is dropped on a restart', () => {
    const bot = createAutopilot();
    const midway = play(createGame(SMALL), [bot], ({ tick }) => tick === 100);
    expect(play(reduce(midway, { type: 'restart', seed: 3 }), [bot])).toEqual(expected);
  });

  test('is dropped for another board', () => {
    const bot = createAutopilot();
    for (const other of [{ cols: 7, rows: 9 }, { ...SMALL, wrap: true }, { preset: 'labyrinth' }]) {
      step(createGame(other), bot);
      expect(play(start, [bot])).toEqual(expected);
    }
  });

  test('survives a person who steers now and then', () => {
    const [bot, person] = [createAutopilot(), createRival()];
    const shared = (game) => (game.tick % 9 < 2 && selectLength(game) < 25 ? person : bot)(game);
    expect(play(start, [shared]).status).toBe('won');
  });
});
