// The least that smooth motion can cost: two cells painted in every frame.
import { bench, BOARD_PIXELS, TICK_MS } from './page';

const canvas = document.getElementById('root')!.appendChild(document.createElement('canvas'));
canvas.width = canvas.height = BOARD_PIXELS;
const context = canvas.getContext('2d')!;
const cell = BOARD_PIXELS / SETTINGS.side;

function paint(time: number): void {
  const position = time / TICK_MS;
  bench.ticks = Math.floor(position);
  context.fillStyle = 'blue';
  context.fillRect(((position + SETTINGS.length) % SETTINGS.side) * cell, cell, cell, cell);
  context.fillStyle = 'white';
  context.fillRect((position % SETTINGS.side) * cell, cell, cell, cell);
  requestAnimationFrame(paint);
}

requestAnimationFrame(paint);
