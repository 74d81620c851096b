import { selectTurns } from '@snake/core';
import { fireEvent } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { BOTH_BOARDS } from '../testing/boards';

const STILL = { seed: 1, speed: { tickMs: 60_000 } };
const PLAYING = { ...STILL, autoStart: true };
const SMALL = { style: { width: 200 } };

/** Puts a finger down on the field. Its moves are measured from there. */
function touch(host, pointerId = 1) {
  const canvas = host.board.querySelector('canvas');
  const send = (type, x = 0, y = 0) =>
    fireEvent[type](canvas, {
      pointerType: 'touch',
      pointerId,
      isPrimary: pointerId === 1,
      clientX: 50 * pointerId + x,
      clientY: 100 + y,
    });
  send('pointerDown');
  return { move: (x, y) => send('pointerMove', x, y), lift: () => send('pointerUp') };
}

describe.each(BOTH_BOARDS)('the $board board', ({ mount }) => {
  test('each finger swipes on its own, whichever came down first', () => {
    const host = mount(PLAYING, SMALL);
    const [first, second] = [touch(host, 1), touch(host, 2)];
    first.move(0, -30);
    second.move(2, 2);
    first.lift();
    second.move(-30, 0);
    first.move(0, 90);
    expect(selectTurns(host.state)).toEqual(['up', 'left']);
  });

  test.each([
    [{ transform: 'rotate(90deg)' }, [30, 0], 'up'],
    [{ rotate: '-90deg' }, [30, 0], 'down'],
    [{ rotate: 'x 180deg' }, [0, 30], 'up'],
    [{ scale: '1 -1' }, [0, 30], 'up'],
    [{ rotate: '90deg', transform: 'scaleY(-1)' }, [30, 0], 'down'],
    [{ transform: 'scale(4)' }, [0, 20], 'down'],
  ])('under %j a swipe goes the way that it looks', (style, [x, y], direction) => {
    const host = mount(PLAYING, SMALL);
    Object.assign(host.container.style, style);
    touch(host).move(x, y);
    expect(selectTurns(host.state)).toEqual([direction]);
  });

  test('a swipe starts a ready game, unless it would scroll something', () => {
    const host = mount(STILL, { style: { width: 200, maxHeight: 'none' } });
    Object.assign(host.container.style, { height: '100px', overflow: 'auto' });
    touch(host).move(0, -30);
    expect(host.game.status).toBe('ready');
    host.container.style.height = 'auto';
    touch(host).move(0, -30);
    expect([host.game.status, selectTurns(host.state)]).toEqual(['playing', ['up']]);
  });

  test("a swipe that steers goes no further than the host's handlers, and other gestures do", () => {
    const [deck, onPointerUp] = [vi.fn(), vi.fn()];
    const wrapper = ({ children }) => <main>{children}</main>;
    const host = mount(PLAYING, { ...SMALL, onPointerUp }, { wrapper });
    for (const type of ['pointermove', 'pointerup']) {
      host.board.parentElement.addEventListener(type, () => deck(type));
    }
    function swipe() {
      const finger = touch(host);
      finger.move(0, -30);
      finger.lift();
      return deck.mock.calls.splice(0).flat();
    }

    expect([swipe(), onPointerUp.mock.calls.length]).toEqual([[], 1]);
    touch(host).lift();
    expect(deck.mock.calls.splice(0).flat()).toEqual(['pointerup']);
    host.send({ type: 'pause' });
    expect(swipe()).toEqual(['pointermove', 'pointerup']);
  });
});
