import { selectTurns } from '@snake/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { BOTH_BOARDS } from '../testing/boards';
import { frames } from '../testing/canvas';

/** Drags a real finger through points on the page. The test's own frame may be scaled. */
async function drag(...points) {
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  const send = (type, point) =>
    cdp().send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [{ x: frame.x + point[0] * scale, y: frame.y + point[1] * scale }] : [],
    });
  await frames(3);
  await send('touchStart', points[0]);
  for (const point of points.slice(1)) {
    await send('touchMove', point);
    await frames(2);
  }
  await send('touchEnd');
  await frames(2);
}

function mountOnLongPage(mount) {
  const options = { seed: 1, food: { count: 0 }, speed: { tickMs: 60_000 } };
  const host = mount(options, { style: { width: 500 } });
  host.container.style.height = '3000px';
  return host;
}

afterEach(() => scrollTo(0, 0));

describe.each(BOTH_BOARDS)('the $board board', ({ mount }) => {
  test('a tap starts the game, and one drag makes several turns without scrolling', async () => {
    const host = mountOnLongPage(mount);
    await drag([250, 120]);
    await expect.poll(() => host.game.status).toBe('playing');
    await drag([250, 300], [252, 270], [250, 240], [220, 238], [190, 240], [190, 280]);
    expect(selectTurns(host.state)).toEqual(['up', 'left', 'down']);
    await drag([250, 300], [250, 250], [250, 100]);
    expect(scrollY).toBe(0);
  });

  test('a short or diagonal stroke is no turn', async () => {
    const host = mountOnLongPage(mount);
    host.send({ type: 'start' });
    await drag([250, 300], [250, 292]);
    await drag([250, 300], [280, 270]);
    expect(selectTurns(host.state)).toEqual([]);
  });

  test('when no game is on, the page scrolls over the board', async () => {
    const host = mountOnLongPage(mount);
    await drag([250, 300], [250, 250], [250, 100]);
    await expect.poll(() => scrollY).toBeGreaterThan(0);
    expect(host.game.status).toBe('ready');
  });

  test("a swipe across a ready board starts it and steers on, out of a slide deck's hearing", async () => {
    const host = mountOnLongPage(mount);
    const deck = vi.fn();
    for (const type of ['touchend', 'pointerup', 'pointercancel']) {
      host.container.addEventListener(type, deck);
    }
    await drag([200, 120], [230, 120], [260, 120], [260, 90], [260, 60]);
    expect([host.game.status, selectTurns(host.state), scrollY]).toEqual(['playing', ['up'], 0]);
    expect(deck).not.toHaveBeenCalled();
  });
});
