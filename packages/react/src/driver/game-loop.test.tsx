import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode, Suspense } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SnakeBoard, useSnakeGame } from '..';
import { FOOD_AHEAD, mount, wait } from '../testing/mount';

beforeEach(() => vi.useFakeTimers());

const ROAM = { preset: 'roam', speed: { tickMs: 100 }, autoStart: true };

test('a tick keeps the time that it has used over a pause, and a new game starts a whole one', () => {
  const host = mount(ROAM);
  for (let i = 0; i < 10; i++) {
    wait(60);
    host.send({ type: 'pause' });
    wait(500);
    host.send({ type: 'resume' });
  }
  expect(host.state.tick).toBe(6);
  wait(90);
  host.send({ type: 'restart' }, { type: 'start' });
  wait(99);
  expect(host.state.tick).toBe(0);
});

test('a change of speed keeps the share of the tick that is used', () => {
  const host = mount({ ...ROAM, timeScale: 0.001 });
  wait(50_000);
  host.update(ROAM);
  wait(49);
  expect(host.state.tick).toBe(0);
  wait(2);
  expect(host.state.tick).toBe(1);
});

test.each([Number.MIN_VALUE, 1e-9])('at a timeScale of %d nothing is due', (timeScale) => {
  const host = mount({ ...ROAM, timeScale });
  expect(vi.getTimerCount()).toBe(0);
  host.update(ROAM);
  wait(100);
  expect(host.state.tick).toBe(1);
});

test('at the highest timeScale, the page still gets its turn', () => {
  const host = mount({ ...ROAM, timeScale: Number.MAX_VALUE });
  wait(1);
  expect(host.state.tick).toBeGreaterThan(100);
});

describe('on a slow device', () => {
  /** Lets each timer fire only after the page has been busy for this long. */
  function playInFrames(lengths) {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const host = mount(ROAM);
    for (const ms of lengths) {
      now += ms;
      act(() => vi.advanceTimersToNextTimer());
    }
    return host.state.tick;
  }

  test('ticks keep their rate, once the first late one has shown that it is slow', () => {
    expect(playInFrames(Array(41).fill(250))).toBe(1 + 100);
  });

  test('a long stall is still not caught up', () => {
    expect(playInFrames([250, 300, 5000])).toBe(1 + 3 + 1);
  });
});

describe("a person's game waits while it can't be seen", () => {
  const never = new Promise(() => {});
  function Sibling({ isLoading }) {
    if (isLoading) throw never;
  }

  function Inside({ onStatusChange, isLoading }) {
    return (
      <Suspense>
        <SnakeBoard {...FOOD_AHEAD} autoStart onStatusChange={onStatusChange} />
        <Sibling isLoading={isLoading} />
      </Suspense>
    );
  }

  function Above({ onStatusChange, isLoading }) {
    const game = useSnakeGame({ ...FOOD_AHEAD, autoStart: true, onStatusChange });
    return (
      <Suspense>
        <SnakeBoard game={game} />
        <Sibling isLoading={isLoading} />
      </Suspense>
    );
  }

  test.each([Inside, Above])('a sibling suspends, with the hook in %o', async (Page) => {
    const log = vi.fn();
    const view = render(<Page onStatusChange={log} />, { wrapper: StrictMode });
    await act(async () => vi.advanceTimersByTime(300));
    expect(log.mock.calls.flat()).toEqual(['playing']);
    await act(async () => view.rerender(<Page onStatusChange={log} isLoading />));
    expect(log.mock.calls.flat()).toEqual(['playing', 'paused']);
    view.rerender(<Page onStatusChange={log} />);
    expect(view.getByRole('application').dataset.status).toBe('paused');
  });

  test('it starts in a hidden tab, where bots play on', () => {
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    const [auto, called] = [mount(ROAM), mount(FOOD_AHEAD)];
    const bot = mount({ ...ROAM, bots: [() => 'up'] });
    expect(auto.game.status).toBe('paused');
    act(called.game.start);
    wait(1000);
    expect([called.game.status, called.state.tick, bot.state.tick]).toEqual(['paused', 0, 10]);
  });

  test('but not when its board is only swapped for another, or it never had one', async () => {
    const log = vi.fn();
    function Page({ layout }) {
      const game = useSnakeGame({ ...ROAM, onStatusChange: log });
      useSnakeGame({ ...ROAM, onStatusChange: log });
      return <SnakeBoard key={layout} game={game} />;
    }
    const view = render(<Page layout="wide" />);
    await act(async () => view.rerender(<Page layout="narrow" />));
    wait(300);
    expect(log.mock.calls.flat()).toEqual(['playing', 'playing']);
  });

  test('and an unmounted game calls nobody back', async () => {
    const log = vi.fn();
    const host = mount({ ...ROAM, onStatusChange: log });
    await act(async () => host.unmount());
    fireEvent.blur(window);
    expect(log.mock.calls.flat()).toEqual(['playing']);
  });
});
