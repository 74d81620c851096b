import { selectHead, selectSnake, selectTurns } from '@snake/core';
import { fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { defaultKeys } from '../index';
import { BOTH_BOARDS } from '../testing/boards';
import { mount } from '../testing/mount';

const turnsOf = (host, players) => players.map((player) => selectTurns(host.state, player).join());

describe.each(BOTH_BOARDS)('the $board board', ({ mount }) => {
  test("a fast U-turn takes two ticks, and loses neither key nor the snake's life", () => {
    const host = mount({ seed: 1 });
    host.press('ArrowUp');
    host.press('ArrowLeft');
    host.tick(2);
    expect(selectSnake(host.state)).toMatchObject({ alive: true, direction: 'left' });
    expect(selectHead(host.state)).toEqual({ x: 3, y: 6 });
  });

  test('mashed keys steer for three ticks at most', () => {
    const host = mount();
    for (let i = 0; i < 40; i++) host.press(i % 2 ? 'ArrowRight' : 'ArrowUp');
    host.tick(3);
    expect(selectTurns(host.state)).toEqual([]);
  });

  test("the game's keys don't scroll the page, and others pass through", () => {
    const host = mount();
    expect(['ArrowDown', 'Space', 'KeyW'].map((code) => host.press(code))).toEqual([
      true,
      true,
      true,
    ]);
    expect(['Tab', 'F5', 'KeyQ'].some((code) => host.press(code))).toBe(false);
  });

  test.each(['ctrlKey', 'metaKey', 'altKey', 'shiftKey'])(
    'a shortcut with %s passes through',
    (key) => {
      const host = mount();
      expect([host.press('KeyS', { [key]: true }), host.game.status]).toEqual([false, 'ready']);
    },
  );

  test('letters go by position, and by name when there is no position', () => {
    const host = mount();
    host.press('KeyW', { key: 'z' });
    host.press('KeyZ', { key: 'w' });
    host.press('', { key: 'a' });
    expect(selectTurns(host.state)).toEqual(['up', 'left']);
  });

  test('Enter starts, Space pauses, and neither a held key nor Space brings a game back', () => {
    const host = mount();
    const after = (...key) => (host.press(...key), host.game.status);
    expect([after('Enter'), after('Space'), after('Space')]).toEqual([
      'playing',
      'paused',
      'playing',
    ]);
    host.tick(20);
    const keys = [['Enter', { repeat: true }], ['ArrowUp'], ['Space'], ['Space']];
    expect(keys.map((key) => after(...key))).toEqual(['over', 'over', 'over', 'over']);
    expect([after('Enter'), after('ArrowUp', { repeat: true })]).toEqual(['ready', 'ready']);
  });

  test("the host's handler runs first, and can keep a key", () => {
    const onKeyDown = vi.fn((event) => event.code === 'ArrowUp' && event.preventDefault());
    const host = mount({}, { onKeyDown });
    host.press('ArrowUp');
    host.press('ArrowDown');
    expect([selectTurns(host.state), onKeyDown.mock.calls.length]).toEqual([['down'], 2]);
  });

  describe('where keys are heard', () => {
    const pressOn = (target, code) => !fireEvent.keyDown(target, { code, key: code });

    test.each([
      ['focus', true, false],
      ['window', true, true],
      ['off', false, false],
    ])('%s', (keyboard, onBoard, onPage) => {
      const host = mount({}, { keyboard });
      expect([host.press('ArrowUp'), pressOn(document.body, 'ArrowLeft')]).toEqual([
        onBoard,
        onPage,
      ]);
      expect(selectTurns(host.state)).toHaveLength(onBoard + onPage);
    });

    test.each([
      [<input data-testid="it" />, []],
      [<textarea data-testid="it" />, []],
      [<select data-testid="it" />, []],
      [<input type="radio" data-testid="it" />, []],
      [<button role="tab" data-testid="it" />, []],
      [<div role="slider" tabIndex={0} data-testid="it" />, []],
      [<button data-testid="it" />, ['ArrowUp', 'KeyA']],
      [<input type="checkbox" data-testid="it" />, ['ArrowUp', 'KeyA']],
      [<main tabIndex={-1} data-testid="it" />, ['ArrowUp', 'KeyA', 'Space', 'Enter']],
    ])('in the window, control %# keeps the keys that it uses', (control, taken) => {
      mount({}, { keyboard: 'window' });
      render(control);
      const codes = ['ArrowUp', 'KeyA', 'Space', 'Enter'];
      expect(codes.filter((code) => pressOn(screen.getByTestId('it'), code))).toEqual(taken);
    });

    test('a focused board keeps its keys from one that listens to the window', () => {
      const [focused, listening] = [mount(), mount({}, { keyboard: 'window' })];
      focused.press('ArrowUp');
      expect([focused.game.status, listening.game.status]).toEqual(['playing', 'ready']);
    });
  });
});

test('four people have a set of keys each', () => {
  const host = mount({ snakes: 4 });
  for (const code of ['ArrowUp', 'KeyS', 'KeyI', 'Numpad2']) host.press(code);
  expect(turnsOf(host, [0, 1, 2, 3])).toEqual(['up', 'down', 'up', 'down']);
});

test('a lone person among bots has both arrows and WASD, whichever player they are', () => {
  const host = mount({ snakes: 2, bots: [() => 'right', null] });
  host.press('ArrowUp');
  host.press('KeyD');
  expect(turnsOf(host, [0, 1])).toEqual(['', 'up,right']);
});

test('a binding replaces its default, and may take over another of the same player', () => {
  const host = mount({}, { keys: [{ up: ['KeyS', 'Digit8'], pause: 'Escape' }] });
  expect([host.press('ArrowUp'), host.press('Space')]).toEqual([false, false]);
  host.press('KeyS');
  host.press('Escape');
  expect([selectTurns(host.state), host.game.status]).toEqual([['up'], 'paused']);
});

test('while only bots play, the page keeps its keys', () => {
  const options = { bots: [() => 'right'], autoStart: true };
  const host = mount(options, { keyboard: 'window', keys: [{ up: 'KeyK' }] });
  const codes = ['Space', 'Enter', 'ArrowDown', 'KeyK'];
  expect(codes.every((code) => fireEvent.keyDown(document.body, { code }))).toBe(true);
  expect(codes.filter((code) => host.press(code))).toEqual(['Space', 'Enter']);
});

test('the exported default keys are the ones that steer', () => {
  const host = mount({ snakes: 4 });
  for (const { down } of defaultKeys) host.press(down.at(-1));
  expect(turnsOf(host, [0, 1, 2, 3])).toEqual(['down', 'down', 'down', 'down']);
});
