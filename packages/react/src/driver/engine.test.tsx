import { createEngine, defineTwist, selectHead, selectPieces } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { act, render, screen } from '@testing-library/react';
import { StrictMode, useEffect, useMemo, useState } from 'react';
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

describe('a game has one engine', () => {
  const placing = (count) =>
    defineTwist({
      name: 'acme/test',
      version: 1,
      pieces: { dot: { glyph: '.', label: 'Dot' } },
      onSetUp(game) {
        for (let x = 0; x < count; x++) game.addPiece({ x, y: 1, kind: 'dot' });
      },
      onTick: (game) => game.addScore(0, count * game.pieces().length),
    });
  const rules = { food: { count: 0 }, speed: { tickMs: 100 }, twists: ['acme/test'] };
  const optionsFor = (count) => ({ ...rules, engine: createEngine([placing(count)]) });

  test('a captured value that changes on a ready board sets the board up again', () => {
    const host = mount(optionsFor(2));
    const options = optionsFor(3);
    host.update(options);
    expect(selectPieces(host.state)).toHaveLength(3);
    host.press('ArrowUp');
    host.tick(2);
    expect(host.game.score).toBe(18);
    expect(createReplays(options.engine).playReplay(host.game.getReplay())).toEqual(host.state);
  });

  test('one that changes during play waits for the restart', () => {
    const host = mount({ ...optionsFor(2), autoStart: true });
    host.tick();
    host.update(optionsFor(3));
    host.tick();
    expect(host.game.score).toBe(8);
    act(host.game.restart);
    host.send({ type: 'start' }, { type: 'tick' });
    expect(host.game.score).toBe(9);
  });

  test('an engine that lacks a twist of the game throws while rendering', () => {
    const host = mount(optionsFor(2));
    expect(() => host.update({ ...rules, engine: createEngine([]) })).toThrow(/acme\/test/);
  });

  test.each([0, 1])(
    'an inline twist keeps the seed and the first turn, countdown %i',
    (countdown) => {
      let game;
      function Host() {
        game = useSnakeGame({ ...optionsFor(2), countdown });
        const [, setState] = useState();
        const { subscribe } = game;
        useEffect(() => subscribe(setState), [subscribe]);
        return <SnakeBoard game={game} />;
      }
      const view = render(<Host />, { wrapper: StrictMode });
      const ready = game.getState();
      view.rerender(<Host />);
      expect(game.getState()).toBe(ready);
      act(() => game.turn('up'));
      for (let ms = 0; ms < 1000 * countdown + 200; ms += 50) {
        wait(50);
        view.rerender(<Host />);
      }
      expect(selectHead(game.getState())).toEqual({ x: 4, y: 5 });
    },
  );

  test('a replay takes a new engine at its start, and plays on undisturbed elsewhere', () => {
    const replay = recordOf(optionsFor(2), 1);
    function Host({ count }) {
      const { engine } = useMemo(() => optionsFor(count), [count]);
      return <SnakeReplay engine={engine} replay={replay} />;
    }
    const view = render(<Host count={2} />);
    view.rerender(<Host count={3} />);
    act(() => screen.getByLabelText('Step forward').click());
    view.rerender(<Host count={4} />);
    expect(screen.getByText('Score 9')).toBeVisible();
  });
});

test('onTwistEvent is called with each event, after onEat', () => {
  const calls = [];
  const host = mount({
    ...withTwist({ events: { ping: {} }, onTick: (game) => game.emit('ping', { at: game.tick }) }),
    autoStart: true,
    onEat: () => calls.push('eat'),
    onTwistEvent: ({ twist, type, at }) => calls.push(`${twist} ${type} ${at}`),
  });
  host.tick(2);
  host.send({ type: 'pause' }, { type: 'resume' });
  expect(calls).toEqual(['acme/test ping 1', 'eat', 'acme/test ping 2']);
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
    expect(screen.getByRole('status')).toHaveTextContent("The rest can't be played");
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
