import { selectHead, selectSnake, selectTickMs } from '@snake/core';
import { act, render, renderHook } from '@testing-library/react';
import { Activity, Profiler, StrictMode, useEffect } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SnakeBoard, useSnakeGame, useSnakeSelector } from '../index';
import { FOOD_AHEAD, mount, wait } from '../testing/mount';

beforeEach(() => vi.useFakeTimers());

describe('renders', () => {
  test('a tick that changes no score, length or status renders nothing', () => {
    const onRender = vi.fn();
    const wrapper = ({ children }) => (
      <Profiler id="host" onRender={onRender}>
        {children}
      </Profiler>
    );
    const host = mount({ ...FOOD_AHEAD, autoStart: true }, {}, { wrapper });
    onRender.mockClear();
    wait(100);
    expect(onRender).not.toHaveBeenCalled();
    wait(100);
    expect(onRender).toHaveBeenCalledOnce();
    expect(host.game).toMatchObject({ score: 1, length: 4, eaten: 1, best: 1 });
    host.press('ArrowDown');
    wait(500);
    expect(host.state.tick).toBe(7);
    expect(onRender).toHaveBeenCalledOnce();
  });

  test('a selector renders when its result changes by value', () => {
    const seen = vi.fn();
    const { result } = renderHook(() => {
      const game = useSnakeGame({ seed: 1, atWall: 'stop', cols: 8, autoStart: true });
      seen(useSnakeSelector(game, selectHead).x);
      return game;
    });
    for (let i = 0; i < 12; i++) wait(135);
    expect(result.current.getState().tick).toBe(12);
    expect(seen.mock.calls.flat().filter((x) => x > 2)).toEqual([3, 4, 5, 6, 7]);
  });

  test('a restless parent neither resets nor slows the game, and its newest callback is called', () => {
    const host = mount({ ...FOOD_AHEAD, autoStart: true });
    const { turn, restart } = host.game;
    const calls = [];
    for (let ms = 0; ms < 500; ms += 10) {
      host.update({ ...structuredClone(FOOD_AHEAD), onEat: () => calls.push(ms) });
      wait(10);
    }
    expect(host.state.tick).toBe(5);
    expect(calls).toEqual([190]);
    expect([host.game.turn, host.game.restart]).toEqual([turn, restart]);
  });
});

describe('the clock', () => {
  test('StrictMode does not double the speed', () => {
    const host = mount({ ...FOOD_AHEAD, autoStart: true }, {}, { wrapper: StrictMode });
    wait(1000);
    expect(host.state.tick).toBe(10);
  });

  test('fractions of a millisecond do not add up to a drift', () => {
    const host = mount({ preset: 'roam', speed: { tickMs: 16.7 }, autoStart: true });
    wait(16_705);
    expect(host.state.tick).toBe(1000);
  });

  test('it speeds up with the rules', () => {
    const host = mount({ ...FOOD_AHEAD, speed: { tickMs: 200, factor: 0.5 }, autoStart: true });
    wait(400 + 300);
    expect([host.state.tick, selectTickMs(host.state)]).toEqual([5, 100]);
  });

  test('timeScale applies at once, with many ticks to a timer', () => {
    const host = mount({ preset: 'roam', autoStart: true });
    host.update({ preset: 'roam', timeScale: 1000 });
    wait(100);
    expect(host.state.tick).toBeGreaterThan(490);
    expect(host.state.tick).toBeLessThan(510);
  });

  test('it does not race to catch up after a stall', () => {
    const host = mount({ preset: 'roam', autoStart: true });
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 5000);
    wait(200);
    expect(host.state.tick).toBe(1);
    wait(199);
    expect(host.state.tick).toBe(1);
    wait(1);
    expect(host.state.tick).toBe(2);
  });

  test('a steady game sets its timer once, and a stall sets it afresh', () => {
    const setTimer = vi.spyOn(globalThis, 'setInterval');
    const host = mount({ preset: 'roam', autoStart: true });
    wait(2000);
    expect([host.state.tick, setTimer.mock.calls.length]).toEqual([10, 1]);
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 170);
    wait(200);
    expect(setTimer.mock.calls.map(([, ms]) => ms)).toEqual([200, 200]);
  });

  test('no timer runs while ready, paused, over or unmounted', () => {
    const host = mount(FOOD_AHEAD);
    const timersAfter = (...actions) => (host.send(...actions), vi.getTimerCount());
    expect(timersAfter()).toBe(0);
    expect(timersAfter({ type: 'start' })).toBe(1);
    expect(timersAfter({ type: 'pause' })).toBe(0);
    expect(timersAfter({ type: 'resume' }, ...Array(20).fill({ type: 'tick' }))).toBe(0);
    expect(timersAfter({ type: 'restart' }, { type: 'start' })).toBe(1);
    host.unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each([
    ['blur', () => window.dispatchEvent(new Event('blur'))],
    [
      'a hidden tab',
      () => {
        vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
        document.dispatchEvent(new Event('visibilitychange'));
      },
    ],
  ])("%s pauses a person's game, and not a bot's", (_, lookAway) => {
    const human = mount({ autoStart: true });
    const bot = mount({ autoStart: true, bots: [() => 'right'] });
    act(() => void lookAway());
    expect([human.game.status, bot.game.status]).toEqual(['paused', 'playing']);
  });

  test('a game that <Activity> hid stops, and comes back paused', () => {
    const page = (mode) => (
      <Activity mode={mode}>
        <SnakeBoard {...FOOD_AHEAD} autoStart />
      </Activity>
    );
    const view = render(page('visible'));
    wait(300);
    view.rerender(page('hidden'));
    expect(vi.getTimerCount()).toBe(0);
    view.rerender(page('visible'));
    expect(view.getByRole('application')).toHaveAttribute('data-status', 'paused');
    expect(view.getByText('Score 1')).toBeVisible();
  });
});

describe('options', () => {
  test('each game gets a fresh seed, unless one is given', () => {
    const seedsOf = (host) =>
      new Set([0, 1, 2].map(() => (host.send({ type: 'restart' }), host.state.options.seed)));
    expect(seedsOf(mount()).size).toBe(3);
    expect(seedsOf(mount({ seed: 0 }))).toEqual(new Set([0]));
  });

  test('changed rules apply at once before the first tick, and otherwise at the next restart', () => {
    const host = mount({ cols: 10 });
    host.update({ cols: 12 });
    expect(host.state.options.cols).toBe(12);
    host.send({ type: 'start' }, { type: 'tick' });
    host.update({ cols: 14 });
    expect([host.state.options.cols, host.state.tick]).toEqual([12, 1]);
    act(host.game.restart);
    expect([host.state.options.cols, host.game.status]).toEqual([14, 'ready']);
  });

  test("a child's effect can start the game", () => {
    const Starter = ({ start }) => (useEffect(start, [start]), null);
    const Host = () => {
      const game = useSnakeGame();
      return (
        <p>
          {game.status} <Starter start={game.start} />
        </p>
      );
    };
    expect(render(<Host />).container).toHaveTextContent('playing');
  });

  test('a bot is given and taken away at once, and swapped at the next game', () => {
    const host = mount({ seed: 1, autoStart: true });
    const heading = () => (host.tick(), selectSnake(host.state).direction);
    host.update({ seed: 1, bots: [() => 'up'] });
    expect(heading()).toBe('up');
    host.update({ seed: 1, bots: [() => 'right'] });
    expect(heading()).toBe('up');
    host.send({ type: 'restart' }, { type: 'start' });
    expect(heading()).toBe('right');
    host.update({ seed: 1, bots: [null] });
    host.press('ArrowDown');
    expect([heading(), heading()]).toEqual(['down', 'down']);
  });

  test('a bot is not asked while its snake has a turn waiting', () => {
    const bot = vi.fn(() => 'right');
    const host = mount({ bots: [bot] });
    act(() => host.game.turn('up'));
    host.tick();
    expect(bot).not.toHaveBeenCalled();
    host.tick();
    expect(bot).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ tick: 1 }),
      0,
      expect.objectContaining({ reduce: expect.any(Function) }),
    );
  });
});

describe('callbacks', () => {
  test('they come in order, and the end comes once', () => {
    const log = [];
    const host = mount({
      ...FOOD_AHEAD,
      onEat: (event) => log.push(event),
      onStatusChange: (status) => log.push(status),
      onGameOver: (result) => log.push(result),
    });
    act(host.game.start);
    wait(5000);
    act(host.game.pause);
    act(host.game.resume);
    expect(log).toEqual([
      'playing',
      { type: 'eat', player: 0, food: { x: 6, y: 7, kind: 'apple' } },
      'over',
      {
        status: 'over',
        score: 1,
        length: 4,
        cause: 'wall',
        winner: null,
        replay: host.game.getReplay(),
      },
    ]);
  });

  test('one may restart the game, and still hears of the ending first', () => {
    const log = [];
    const host = mount({
      ...FOOD_AHEAD,
      goal: 1,
      onEat: () => host.game.restart(),
      onStatusChange: (status) => log.push(status),
      onGameOver: ({ score, winner }) => log.push([score, winner]),
    });
    act(host.game.start);
    wait(1000);
    expect(log).toEqual(['playing', 'won', [1, 0], 'ready']);
    expect(host.state.tick).toBe(0);
  });

  test('one may unmount the board', () => {
    const host = mount({ ...FOOD_AHEAD, autoStart: true, onEat: () => host.unmount() });
    vi.advanceTimersByTime(1000);
    expect([host.state.tick, vi.getTimerCount()]).toEqual([2, 0]);
  });

  test('a callback, a listener or a bot that throws is reported, and the game goes on', () => {
    const report = vi.fn();
    vi.stubGlobal('reportError', report);
    const fail = (message) => () => {
      throw new Error(message);
    };
    const host = mount({ ...FOOD_AHEAD, autoStart: true, onEat: fail('eat'), bots: [fail('bot')] });
    host.game.subscribe(fail('listener'));
    wait(300);
    const messages = new Set(report.mock.calls.map(([error]) => error.message));
    expect(messages).toEqual(new Set(['eat', 'bot', 'listener']));
    expect([host.state.tick, host.game.score]).toEqual([3, 1]);
  });

  test('a bad action throws, and leaves the game untouched', () => {
    const host = mount({ autoStart: true });
    const before = host.state;
    expect(() => host.game.turn('north')).toThrow(/direction must be one of/);
    expect(() => host.game.dispatch({ type: 'restart', seed: NaN })).toThrow(/seed must be/);
    expect(host.state).toBe(before);
    expect(host.game.getReplay().turns).toEqual([]);
  });
});
