import type { GameState } from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { openReplay, stepReplay } from '@snake/core/replay';
import { MARGIN, type Day } from './calendar';

export const TICK_MS = 60;

/** A shorter calendar still gets a board with room for the caption. */
const MIN_COLS = 16;

/** Lets the autopilot eat every day that has a count. Returns the state after each tick. */
export function playCalendar(days: Day[]): GameState[] {
  const food = days.filter(({ count }) => count > 0).map(({ x, y }) => ({ x, y }));
  const { state, replay } = playGame({
    options: {
      cols: Math.max(MIN_COLS, days.at(-1)!.x + 1 + MARGIN),
      rows: 7 + 2 * MARGIN,
      snakes: [{ cells: [2, 1, 0].map((x) => ({ x, y: 0 })) }],
      // A day is worth its count, which the caption adds up. So the game keeps no score.
      food: { at: food, count: food.length, replace: false, points: 0 },
      speed: { tickMs: TICK_MS },
    },
    bots: [createAutopilot()],
    until: () => !food.length,
  });
  if (state.status === 'over') throw new Error('The snake died before it had eaten every day');

  const states: GameState[] = [];
  for (let next: GameState | null = openReplay(replay); next; next = stepReplay(replay, next)) {
    states.push(next);
  }
  return states;
}
