import { act, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SnakeBoard, useSnakeGame } from '../index';

const straightOn = () => 'right';

function mountFilled(style, options, props) {
  const host = {};
  function Host() {
    host.game = useSnakeGame({ wrap: true, speed: { tickMs: 60_000 }, ...options });
    return (
      <div style={style}>
        <SnakeBoard game={host.game} fill {...props} />
      </div>
    );
  }
  const box = render(<Host />).container.firstChild;
  const getGrid = () => [host.game.getState().options.cols, host.game.getState().options.rows];
  return Object.assign(host, { box, getGrid, canvas: box.querySelector('canvas') });
}

test.each([
  [{ width: 375, height: 480 }, {}],
  [{ width: 900, height: 200 }, { cellSize: 20 }],
  [{ width: 300, height: 1200 }, { className: 'any' }],
  [{ width: 900, minHeight: 480 }, {}],
  [
    { width: 900, minHeight: 480 },
    { className: 'any', unstyled: true },
  ],
  [{ width: 500, height: 400, display: 'flex' }, {}],
  [{ width: 500, height: 400, display: 'grid', placeItems: 'center' }, {}],
])('it covers %j, with %j', async (style, props) => {
  const { box, canvas, getGrid } = mountFilled(style, {}, props);
  const cellSize = props.cellSize ?? 32;
  const bar = box.querySelector('[data-snake-score-bar]');
  const getGap = () =>
    Math.max(
      box.offsetWidth - canvas.offsetWidth,
      box.offsetHeight - bar.offsetHeight - canvas.offsetHeight,
    );
  await expect.poll(getGap).toBeLessThan(cellSize / 2 + 1);
  expect([box.offsetHeight, box.scrollHeight]).toEqual(Array(2).fill(style.height ?? 480));
  expect(canvas.offsetWidth / (getGrid()[0] + 1) / cellSize).toBeCloseTo(1, 0.7);
});

test("a game of bots follows a resize, and a human's keeps its size until the restart", async () => {
  const [human, bot] = [[], [straightOn]].map((bots) =>
    mountFilled({ width: 640, height: 364 }, { bots, autoStart: true }),
  );
  for (const { game, box } of [human, bot]) {
    act(() => game.dispatch({ type: 'tick' }));
    box.style.width = '320px';
  }
  await expect.poll(bot.getGrid).toEqual([9, 9]);
  expect(bot.game.status).toBe('playing');
  expect([human.getGrid(), human.game.getState().tick]).toEqual([[19, 9], 1]);
  act(human.game.restart);
  expect(human.getGrid()).toEqual([9, 9]);
});

test.each([
  ['rules that give a size', { cols: 17 }],
  ["rules that don't fit", { walls: [{ x: 16, y: 14 }] }],
])('%s keep their own', (_, options) => {
  expect(mountFilled({ width: 200, height: 300 }, options).getGrid()).toEqual([17, 15]);
});
