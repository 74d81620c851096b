import { createEngine, defineTwist, selectHead } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { act, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SnakeBoard, SnakeReplay, useSnakeGame } from '../index';
import { storeOf } from '../store/controls';
import { FOOD_AHEAD, mount, wait } from '../testing/mount';

beforeEach(() => vi.useFakeTimers());

const withTwist = (hooks) => ({
  ...FOOD_AHEAD,
  engine: createEngine([defineTwist({ name: 'acme/test', version: 1, ...hooks })]),
  twists: ['acme/test'],
});
const paying = (points) => withTwist({ onTick: (game) => game.addScore(0, points) });
const recordOf = (options, ticks) =>
  createReplays(options.engine).createReplay({ ...FOOD_AHEAD, twists: options.twists }, [
    { type: 'start' },
    ...Array(ticks).fill({ type: 'tick' }),
  ]);

test('a score or a pace that a twist changes without an event is followed', () => {
  const onTick = (game) => (game.addScore(0, 10), game.setPace(0.5));
  const host = mount({ ...withTwist({ onTick }), food: { count: 0 }, autoStart: true });
  wait(100);
  expect([host.game.score, host.game.best]).toEqual([10, 10]);
  expect(host.getByText('Score 10')).toBeVisible();
  expect(storeOf(host.game).getState().tickMs).not.toBe(100);
});

test('an engine and its twist may be written inline, in the hook as in a prop', () => {
  function Host({ points }) {
    const game = useSnakeGame({ ...paying(points), autoStart: true });
    return <SnakeBoard game={game} />;
  }
  const view = render(<Host points={5} />, { wrapper: StrictMode });
  view.rerender(<Host points={10} />);
  for (let i = 0; i < 30; i++) {
    wait(10);
    view.rerender(<Host points={100} />);
    if (i < 9) view.rerender(<Host points={10} />);
  }
  // The game keeps the code that it had on its first tick, so that its replay holds.
  expect(view.getByText('Score 31')).toBeVisible();
});

test('another engine waits for the next game', () => {
  const host = mount({ ...paying(10), autoStart: true });
  host.tick();
  host.update(FOOD_AHEAD);
  host.tick();
  expect(host.game.score).toBe(21);
  act(host.game.restart);
  expect(host.state.options.twists).toEqual([]);
});

test("bots get the engine, and the game's replay opens in it", () => {
  const bot = vi.fn(() => 'up');
  const options = paying(10);
  const host = mount({ ...options, bots: [bot], autoStart: true });
  host.tick(3);
  expect(bot.mock.lastCall[2]).toBe(options.engine);
  expect(createReplays(options.engine).playReplay(host.game.getReplay())).toEqual(host.state);
  expect(() => mount({ savedGame: host.game.getReplay() })).toThrow(/acme\/test/);
});

test.each([
  ['a game', () => ({})],
  ['a game with no seed', () => ({ seed: undefined })],
  ['a saved game', (replay) => ({ savedGame: replay })],
  ['a race', (replay) => ({ ghost: replay })],
])('opening %s builds its board once', (_, more) => {
  const onSetUp = vi.fn();
  const options = withTwist({ onSetUp });
  const extra = more(recordOf(options, 3));
  onSetUp.mockClear();
  const host = mount({ ...options, ...extra, autoStart: true });
  host.update({ ...options, ...extra });
  host.game.getReplay();
  expect(onSetUp).toHaveBeenCalledOnce();
});

describe('a twist that throws', () => {
  const throwingAt = (y) =>
    withTwist({
      onTick(game) {
        if (game.tick === 3 && game.snake(0).head.y === y) throw new Error('twist');
      },
    });
  const replay = recordOf(withTwist({}), 9);
  const reported = () => reportError.mock.calls.map(([{ message }]) => message);
  beforeEach(() => void vi.stubGlobal('reportError', vi.fn()));

  test('leaves the state and the recording, pauses the board and is reported', () => {
    const bot = (state) => (state.tick === 2 ? 'up' : 'right');
    const host = mount({ ...throwingAt(6), bots: [bot], autoStart: true });
    wait(1000);
    expect([host.game.status, selectHead(host.state)]).toEqual(['paused', { x: 6, y: 7 }]);
    expect([host.game.getReplay().turns, reported()]).toEqual([[], ['twist']]);
  });

  test('takes a ghost off the board, and the race goes on', () => {
    const host = mount({ ...throwingAt(7), ghost: replay });
    host.press('ArrowUp');
    wait(500);
    expect([host.state.tick, storeOf(host.game).getState().ghost]).toEqual([5, null]);
    expect(reported()).toEqual(['twist']);
  });

  test('ends a replay on the tick before', () => {
    const page = () => <SnakeReplay engine={throwingAt(7).engine} replay={replay} autoPlay />;
    const view = render(page());
    wait(1000);
    view.rerender(page());
    expect([screen.getByRole('slider').value, vi.getTimerCount()]).toEqual(['2', 0]);
    expect(reported()).toEqual(['twist']);
  });
});

test("a prop's error has a reason and values", () => {
  expect(() => mount({}, { keyboard: 'on' })).toThrow(
    expect.objectContaining({
      code: 'invalid-prop',
      reason: 'not-a-choice',
      values: { name: 'keyboard', got: '"on"', choices: ['focus', 'window', 'off'] },
    }),
  );
  expect(() => mount({ engine: {} })).toThrow('engine must be an engine from createEngine');
});
