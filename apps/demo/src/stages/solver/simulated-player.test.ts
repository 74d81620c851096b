import { expect, test } from 'vitest';
import { parseStageBoard } from '../parse-stage-board';
import type { Stage } from '../stage';
import { STAGES } from '../stages';
import { playAsSimulatedPlayer } from './simulated-player';

const FIRST_MEAL_TICK = 3;

/** Every seed has the first food straight ahead, and the second somewhere else. */
function openField(seed: number, tickMs: number): Stage {
  const board = `
    .............
    .............
    .............
    .o>..1.......
    .............
    .............
    .............
  `;
  return { ...STAGES[0]!, options: parseStageBoard(board, { seed, goal: 2, speed: { tickMs } }) };
}

/** How many ticks pass from the second food's coming to the first key that depends on its cell. */
function ticksToReact(tickMs: number): number {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => playAsSimulatedPlayer(openField(seed, tickMs), 'one bot').replay.turns,
  );
  const keysUpTo = (last: number) => games.map((turns) => turns.filter(([tick]) => tick <= last));
  const firstToDiffer = [...Array(20).keys()].findIndex(
    (tick) => new Set(keysUpTo(tick).map(String)).size > 1,
  );
  return firstToDiffer - FIRST_MEAL_TICK;
}

test.each([
  { tickMs: 400, ticks: 0 },
  { tickMs: 140, ticks: 1 },
  { tickMs: 80, ticks: 2 },
])(
  'the simulated player answers a new food $ticks ticks of $tickMs ms late',
  ({ tickMs, ticks }) => {
    expect(ticksToReact(tickMs)).toBe(ticks);
  },
);

test('its slips depend on its seed alone', () => {
  const [first, again, other] = ['a', 'a', 'b'].map(
    (seed) => playAsSimulatedPlayer(STAGES[1]!, seed).replay,
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
