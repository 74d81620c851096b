import { createGame, reduce, selectHead, type Action, type GameOptions } from '@snake/core';
import { createReplay } from '@snake/core/replay';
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

function playLoop(): Action[] {
  const actions: Action[] = [];
  for (let state = createGame(options); state.tick < ticks && state.status !== 'won';) {
    const direction = wayOn(selectHead(state), side);
    const move: Action[] = [{ type: 'turn', direction }, { type: 'tick' }];
    state = move.reduce(reduce, state);
    actions.push(...move);
  }
  return actions;
}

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

render(<SnakeReplay replay={createReplay(options, playLoop())} />);
