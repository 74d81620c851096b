import { selectTurns } from '@snake/core';
import { playReplay } from '@snake/core/replay';
import { act, fireEvent } from '@testing-library/react';
import { StrictMode } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { FOOD_AHEAD, mount, wait } from '../testing/mount';

const COUNTED = { ...FOOD_AHEAD, countdown: 3 };
const shown = () => document.querySelector('[data-snake-countdown]')?.textContent;

beforeEach(() => void vi.useFakeTimers());

test('it is shown and spoken, and the status changes when it ends', () => {
  const onStatusChange = vi.fn();
  const host = mount({ ...COUNTED, onStatusChange });
  host.press('Enter');
  for (const second of [3, 2, 1]) {
    expect([shown(), host.spoken]).toEqual([`${second}`, `${second}`]);
    expect(host.game).toMatchObject({ status: 'ready', countdown: second });
    expect(host.board.querySelector('[data-snake-screen]')).toBeNull();
    host.press('Enter');
    wait(1000);
  }
  expect([shown(), host.spoken, host.state.tick]).toEqual([undefined, 'Playing', 0]);
  expect(onStatusChange.mock.calls).toEqual([['playing']]);
});

test('turns pressed during it are kept and recorded, before a start and a resume', () => {
  const host = mount(COUNTED);
  host.press('ArrowUp');
  wait(1500);
  host.press('ArrowLeft');
  wait(1500);
  expect(selectTurns(host.state)).toEqual(['up', 'left']);

  wait(200);
  host.send({ type: 'pause' }, { type: 'resume' });
  host.press('ArrowDown');
  expect([shown(), host.game.status]).toEqual(['3', 'paused']);
  wait(3000);
  expect(selectTurns(host.state)).toEqual(['down']);
  wait(100);
  expect(playReplay(host.game.getReplay()).snakes).toEqual(host.state.snakes);
});

test.each([
  ['the pause key', (host) => host.press('KeyP')],
  ['the pause button', (host) => fireEvent.click(host.getByRole('button', { name: 'Pause' }))],
  ['a restart', (host) => act(host.game.restart)],
  ['leaving the window', () => fireEvent.blur(window)],
])('%s calls it off, with its turns', (_, interrupt) => {
  const host = mount(COUNTED, { keys: [{ pause: 'KeyP' }] });
  host.press('ArrowUp');
  wait(1200);
  interrupt(host);
  wait(5000);
  expect([shown(), host.game.status]).toEqual([undefined, 'ready']);
  expect(host.spoken).toBe('Press an arrow key, or tap');
  host.press('Enter');
  wait(3000);
  expect([host.game.status, selectTurns(host.state)]).toEqual(['playing', []]);
});

test('autoStart counts once in StrictMode, through a change of rules', () => {
  const options = { ...COUNTED, autoStart: true };
  const host = mount(options, {}, { wrapper: StrictMode });
  wait(1000);
  host.update({ ...options, wrap: true });
  expect(shown()).toBe('2');
  wait(2000);
  expect([host.game.status, host.state.options.wrap]).toEqual(['playing', true]);
});

test('unmounting during it leaves no timer', () => {
  const onStatusChange = vi.fn();
  const host = mount({ ...COUNTED, autoStart: true, onStatusChange });
  host.unmount();
  wait(5000);
  expect([vi.getTimerCount(), onStatusChange.mock.calls]).toEqual([0, []]);
});

test('a bad turn throws to whoever sent it, and the count goes on', () => {
  const host = mount({ ...COUNTED, autoStart: true });
  expect(() => host.game.turn('sideways')).toThrow(/direction/);
  wait(3000);
  expect(host.game.status).toBe('playing');
});

test.each([-1, 1.5, NaN, '3'])('%j is refused', (countdown) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => mount({ countdown })).toThrow(/countdown must be/);
});
