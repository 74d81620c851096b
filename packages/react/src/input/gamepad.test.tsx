import { selectTurns } from '@snake/core';
import { act } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { fakeAudio, MEAL } from '../testing/audio';
import { FOOD_AHEAD, mount, wait } from '../testing/mount';

const [START, UP, DOWN] = [9, 12, 13];
let pads;

function plugIn(mapping = 'standard') {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: pads.length, mapping, axes: [0, 0], buttons };
  pads.push(pad);
  act(() => void window.dispatchEvent(new Event('gamepadconnected')));
  return pad;
}

function push(pad, button) {
  for (const pressed of [true, false]) {
    pad.buttons[button].pressed = pressed;
    wait(40);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  pads = [null];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
});

const SLOW = { speed: { tickMs: 60_000 } };

test('the d-pad and the stick turn, and Start starts and pauses', () => {
  const host = mount(SLOW);
  const pad = plugIn();
  push(pad, START);
  push(pad, UP);
  for (const axes of [
    [0.3, 0],
    [0.7, 0.7],
    [-0.9, 0.2],
  ]) {
    pad.axes = axes;
    wait(40);
  }
  expect(selectTurns(host.state)).toEqual(['up', 'left']);
  push(pad, START);
  expect(host.game.status).toBe('paused');
});

test('each person has a gamepad', () => {
  const host = mount({ ...SLOW, snakes: 2 });
  push(plugIn(), DOWN);
  push(plugIn(), UP);
  expect([selectTurns(host.state, 0), selectTurns(host.state, 1)]).toEqual([['down'], ['up']]);
});

test('among several boards, only the focused one listens', () => {
  const [first, second] = [mount(SLOW), mount(SLOW)];
  second.board.focus();
  push(plugIn(), UP);
  expect([first.game.status, second.game.status]).toEqual(['ready', 'playing']);
});

test('it polls only while a gamepad is connected', () => {
  const host = mount();
  expect(vi.getTimerCount()).toBe(0);
  plugIn();
  expect(vi.getTimerCount()).toBe(1);
  pads = [];
  wait(40);
  expect(vi.getTimerCount()).toBe(0);
  plugIn();
  host.unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('a page that may not read gamepads plays as usual', () => {
  navigator.getGamepads = () => {
    throw new DOMException('no', 'SecurityError');
  };
  const host = mount();
  host.press('ArrowUp');
  expect(host.game.status).toBe('playing');
});

test('gamepads keep their players when one leaves, and a newcomer takes the free player', () => {
  const host = mount({ ...SLOW, snakes: 2 });
  const [first, second] = [plugIn(), plugIn()];
  pads[first.index] = null;
  host.update({ ...SLOW, snakes: 2 }, { keyboard: 'window' });
  push(second, UP);
  push(plugIn(), DOWN);
  expect([selectTurns(host.state, 0), selectTurns(host.state, 1)]).toEqual([['down'], ['up']]);
});

test('a host can switch them off, which leaves them to its other board', () => {
  const [off, on] = [mount(SLOW, { gamepad: false }), mount(SLOW)];
  off.board.focus();
  push(plugIn(), UP);
  expect([off.game.status, on.game.status]).toEqual(['ready', 'playing']);
});

test('one without the standard mapping is left alone, and gets no player', () => {
  const host = mount({ ...SLOW, snakes: 2 });
  const wheel = plugIn('');
  wheel.axes = [0, -1];
  push(wheel, START);
  expect(host.game.status).toBe('ready');
  push(plugIn(), DOWN);
  expect(selectTurns(host.state, 0)).toEqual(['down']);
});

test('a button that was down before the board came does nothing', () => {
  plugIn().buttons[START].pressed = true;
  const host = mount(SLOW);
  wait(40);
  expect(host.game.status).toBe('ready');
});

test("a game of bots leaves them to the page, or to a person's board", () => {
  const [bots, human] = [mount({ ...SLOW, bots: [() => 'up'] }), mount(SLOW)];
  push(plugIn(), START);
  expect([bots.game.status, human.game.status]).toEqual(['ready', 'playing']);
});

test('a press wakes the sound', () => {
  const audio = fakeAudio();
  const host = mount({ ...FOOD_AHEAD, ...SLOW }, { sound: true });
  push(plugIn(), START);
  host.tick(2);
  expect(audio.heard()).toEqual(MEAL);
});
