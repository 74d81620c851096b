import { SnakeBoard } from '@snake/react/mini';
import { cellsOnLoop } from '../loop';
import { bench, render, TICK_MS } from './page';

const { side, length } = SETTINGS;

// Mini has no callback for a tick. Its clock is the page's only interval, so count that instead.
const { setInterval } = window;
window.setInterval = ((tick: () => void, ms: number) =>
  setInterval(() => {
    bench.ticks += 1;
    tick();
  }, ms)) as typeof setInterval;

render(
  <SnakeBoard
    cols={side}
    rows={side}
    // Like the other contenders, the snake runs along one row, and doesn't reach its food.
    snakes={[{ cells: cellsOnLoop(length, side) }]}
    wrap
    food={{ at: [{ x: 1, y: side - 1 }] }}
    speed={{ tickMs: TICK_MS }}
    autoStart
    onGameOver={() => (bench.isAlive = false)}
  />,
);
