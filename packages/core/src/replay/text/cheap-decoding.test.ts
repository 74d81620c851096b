import { beforeEach, expect, test, vi } from 'vitest';
import { parseLevel } from '../../index';
import { MAZE_GENERATORS } from '../../mazes/mazes';
import { errorOf } from '../../testing/errors';
import { decodeReplay, encodeReplay, playReplay } from '../index';

/** Eight snakes, a thousand foods and every twist, in a maze of 499×499. */
const EXPENSIVE = 'S1000n8A-kA-ghMAfSUA2sKxFMhTH17jnmuv';
const generate = vi.spyOn(MAZE_GENERATORS, 'backtracker');
beforeEach(() => void generate.mockClear());

test('decoding and encoding generate no maze, and playing generates it once', () => {
  const replay = decodeReplay(EXPENSIVE);
  expect(encodeReplay(replay)).toBe(EXPENSIVE);
  expect(generate).toHaveBeenCalledTimes(0);
  playReplay({ ...replay, options: { ...replay.options, cols: 99, rows: 99 } });
  expect(generate).toHaveBeenCalledTimes(1);
});

test.each([
  [{ cols: 2, rows: 2, snakes: 3 }, 'no-room'],
  [{ ...parseLevel('o>.\n...'), walls: [{ x: 0, y: 0 }] }, 'cell-taken'],
  [{ maze: { algorithm: 'backtracker' }, snakes: [{ cells: [{ x: 1, y: 1 }] }] }, 'cell-taken'],
])('snakes that have no room are still found out, case %#', (options, reason) => {
  expect(errorOf(() => encodeReplay({ version: 1, options, turns: [], ticks: 0 })).reason).toBe(
    reason,
  );
});
