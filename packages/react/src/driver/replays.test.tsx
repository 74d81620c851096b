import { selectHead, selectSnake, selectTurns } from '@snake/core';
import { createRival } from '@snake/core/bots';
import { decodeReplay, encodeReplay, playReplay, replayLimits } from '@snake/core/replay';
import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { storeOf } from '../store/controls';
import { mount } from '../testing/mount';

function playALittle(options) {
  const host = mount(options);
  host.press('ArrowUp');
  host.tick(3);
  host.press('ArrowRight');
  host.press('ArrowDown');
  return host;
}

test("people's and bots' turns are recorded alike", () => {
  const onGameOver = vi.fn();
  const bots = [null, createRival('hard'), createRival('easy')];
  const host = playALittle({ snakes: 3, twists: ['portal', 'bricks'], goal: 9, bots, onGameOver });
  host.tick(5000);
  const [{ replay }] = onGameOver.mock.lastCall;
  expect(playReplay(decodeReplay(encodeReplay(replay)))).toEqual(host.state);
});

test('the log grows with the turns, not the ticks', () => {
  const host = mount({ preset: 'roam', bots: [() => 'left'], autoStart: true });
  host.tick(500);
  expect(host.game.getReplay()).toMatchObject({ ticks: 500, turns: [[0, 'left', 0]] });
});

test('a saved game comes back paused, with its waiting turns, and ends as the original does', () => {
  const original = playALittle({ preset: 'numbers' });
  const onGameOver = vi.fn();
  const resumed = mount({ savedGame: original.game.getReplay(), onGameOver });
  expect(resumed.game.status).toBe('paused');
  expect(selectTurns(resumed.state)).toEqual(['right', 'down']);

  act(resumed.game.resume);
  for (const host of [original, resumed]) host.tick(50);
  expect(resumed.state).toEqual(original.state);
  expect(onGameOver.mock.lastCall[0].replay).toEqual(original.game.getReplay());

  act(resumed.game.restart);
  expect(resumed.state).toMatchObject({ tick: 0, options: original.state.options });
});

test("a finished game that is given as saved doesn't end again", () => {
  const original = playALittle({});
  original.tick(50);
  const onGameOver = vi.fn();
  const host = mount({ onGameOver });
  host.update({ onGameOver, savedGame: original.game.getReplay() });
  expect(host.game.status).toBe('over');
  expect(onGameOver).not.toHaveBeenCalled();
});

test('a ghost supplies the rules and the seed, and is not in the game', () => {
  const original = playALittle({ preset: 'arcade' });
  const host = mount({ ghost: original.game.getReplay() });
  expect(host.state).toMatchObject({ status: 'ready', options: original.state.options });
  host.send({ type: 'start' });
  host.tick(6);
  expect(selectSnake(host.state).cells[0]).toEqual({ x: 20, y: 14 });
});

test('a game past the limits of a replay plays on without one', () => {
  const start = mount({ preset: 'roam' }).game.getReplay();
  // Each of these replaces the last, and so is recorded.
  const turns = Array.from({ length: replayLimits.maxTurns }, (_, i) => [
    0,
    i % 2 ? 'left' : 'right',
    0,
  ]);
  const host = mount({ savedGame: { ...start, turns } });
  host.send({ type: 'resume' }, { type: 'tick' });
  expect(host.game.getReplay()).not.toBeNull();
  host.press('ArrowUp');
  host.tick();
  expect([host.game.getReplay(), host.state.tick]).toEqual([null, 2]);
});

test('a resumed race shows its ghost before it moves', () => {
  const savedGame = playALittle({ seed: 1 }).game.getReplay();
  const host = mount({ savedGame, ghost: { ...savedGame, turns: [], ticks: 9 } });
  expect(selectHead(storeOf(host.game).getState().ghost)).toEqual({ x: 7, y: 7 });
});

describe('load', () => {
  test('goes on from a replay at once, paused, and a restart returns to the options', () => {
    const replay = playALittle({ preset: 'numbers' }).game.getReplay();
    const onStatusChange = vi.fn();
    const host = playALittle({ cols: 30, onStatusChange });
    act(() => host.game.load(replay));
    host.update({ cols: 30, onStatusChange });
    expect(host.state).toEqual({ ...playReplay(replay), status: 'paused' });
    expect([host.game.getReplay(), onStatusChange.mock.lastCall]).toEqual([replay, ['paused']]);
    act(host.game.restart);
    expect([host.game.status, host.state.options.cols]).toEqual(['ready', 30]);
  });

  test('a bad replay throws, and leaves the game as it was', () => {
    const host = playALittle({});
    const [state, replay] = [host.state, host.game.getReplay()];
    expect(() => host.game.load({ ...replay, ticks: -1 })).toThrow(/replay.ticks must be/);
    expect(() => host.game.load(null)).toThrow(/replay must be/);
    expect([host.state, host.game.getReplay()]).toEqual([state, replay]);
  });
});

test('onPlayerOut tells of a person at once, with the game so far, and never of a bot', () => {
  const snakes = [14, 15, 1, 1].map((x, y) => ({ cells: [{ x, y: 2 * y }], direction: 'right' }));
  const bot = () => 'right';
  const [onPlayerOut, onGameOver] = [vi.fn(), vi.fn()];
  const rules = { snakes, food: { count: 0 }, autoStart: true };
  const host = mount({ ...rules, bots: [bot, null, bot, bot], onPlayerOut, onGameOver });
  host.tick(2);
  const replay = host.game.getReplay();
  expect(onGameOver).not.toHaveBeenCalled();
  host.tick(20);
  expect(onPlayerOut.mock.calls).toEqual([
    [expect.objectContaining({ player: 1, status: 'playing', score: 0, cause: 'wall', replay })],
  ]);
  expect(onGameOver).toHaveBeenCalledOnce();
});

test('among three, a dead player keeps its length on resuming', () => {
  const snakes = [15, 3, 3].map((x, y) => ({
    cells: [{ x, y: 2 * y }],
    direction: 'right',
    length: 2,
  }));
  const original = mount({ snakes, food: { count: 0 }, autoStart: true });
  original.tick(4);
  const resumed = mount({ savedGame: original.game.getReplay() });
  expect([original.game.length, resumed.game.length]).toEqual([2, 2]);
});

test('a game that was saved before its first tick keeps its waiting turn', () => {
  const original = mount();
  original.press('ArrowUp');
  const resumed = mount({ savedGame: original.game.getReplay() });
  expect([resumed.game.status, selectTurns(resumed.state)]).toEqual(['paused', ['up']]);
});
