import { selectHead, type GameOptions } from '@snake/core';
import { playGame, type Bot } from '@snake/core/bots';
import { SnakeReplay } from '@snake/react';
import { cellsOnLoop, wayOn } from '../loop';
import { render } from './page';

declare global {
  interface Window {
    /** Moves the scrubber, and resolves with the time until that tick has been drawn. */
    seek(tick: number): Promise<number>;
  }
}

const { side, length: ticks } = SETTINGS;
const options: GameOptions = {
  cols: side,
  rows: side,
  snakes: [{ cells: cellsOnLoop(3, side) }],
  food: { count: 2 },
};

const followLoop: Bot = (state) => wayOn(selectHead(state), side);
const { replay } = playGame({ options, bots: [followLoop], maxTicks: ticks });

window.seek = async (tick) => {
  const scrubber = document.querySelector('input')!;
  const start = performance.now();
  // React ignores a value that is set on the element itself.
  Reflect.set(HTMLInputElement.prototype, 'value', tick, scrubber);
  scrubber.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (scrubber.valueAsNumber !== tick) throw new Error(`The replay didn't reach tick ${tick}`);
  return performance.now() - start;
};

render(<SnakeReplay replay={replay} />);
