import { colorAt, startFakeClock } from './canvas';
import { mount } from './mount';

export const [SNAKE, FLOOR] = ['#0000ff', '#00ff00'];
export const PLAIN_THEME = {
  colors: { player1: SNAKE, background: FLOOR, checker: FLOOR, frame: '#000' },
};
export const COLS = 9;

/** A board with plain colours, whose ticks last 320 ms on a clock that the test moves. */
export async function mountPlain(rules, props) {
  const options = { cols: COLS, rows: 5, food: { count: 0 }, speed: { tickMs: 320 }, ...rules };
  const host = mount(options, { theme: PLAIN_THEME, cellSize: 40, ...props });
  await startFakeClock(host.container);
  const canvas = host.container.querySelector('canvas');
  host.send({ type: 'start' });
  return Object.assign(host, { canvas, at: (x, y) => colorAt(canvas, COLS, x, y) });
}
