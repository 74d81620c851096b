import type { GameState } from './game-state';

/** JavaScript engines may differ in the last digit of `**`, so game time is rounded to these steps. */
const STEPS_PER_MS = 2 ** 20;

/** How long the next tick lasts. */
export function nextTickMs({ options, snakes, twists }: GameState): number {
  const { tickMs, factor, minTickMs } = options.speed;
  let eaten = 0;
  for (const snake of snakes) eaten = Math.max(eaten, snake.eaten);
  let length =
    factor === 1 ? tickMs : Math.max(tickMs * factor ** eaten, Math.min(tickMs, minTickMs));
  for (const { pace } of twists) length /= pace;
  return length;
}

export function advanceGameTime(state: GameState): void {
  state.timeMs += Math.round(nextTickMs(state) * STEPS_PER_MS) / STEPS_PER_MS;
}
