import { countWork, createEngine, defineTwist } from '@snake/core';
import { createReplay, createReplays, openReplay } from '@snake/core/replay';
import { render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { SnakeReplay } from '../index';
import { storeOf } from '../store/controls';
import { mount, wait } from '../testing/mount';

const RULES = { seed: 1, wrap: true, food: { count: 0 } };
const ticks = (count) => [{ type: 'start' }, ...Array(count).fill({ type: 'tick' })];
const replay = createReplay(RULES, ticks(1000));
const maxWork = Math.ceil(countWork(() => openReplay(replay)).work) + 100;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('reportError', vi.fn());
});

test('a replay that passes maxWork says so, and what was loaded can be watched', () => {
  const view = render(<SnakeReplay replay={replay} maxWork={maxWork} autoPlay />);
  wait(200_000);
  const { value, max } = screen.getByRole('slider');
  expect([value, Number(max) > 0, Number(max) < 1000]).toEqual([max, true, true]);
  expect(screen.getByRole('status')).toHaveTextContent('The rest takes too long to load');
  expect(reportError).not.toHaveBeenCalled();

  view.rerender(<SnakeReplay replay={replay} maxWork={Infinity} />);
  expect(screen.getByRole('slider').max).toBe('1000');
});

test('one very expensive tick stops the loading, far below the default maxWork', () => {
  let queries = 0;
  const onTick = (game) => {
    for (let i = 0; game.tick === 3 && i < queries; i++) game.isFree({ x: 0, y: 0 });
  };
  const engine = createEngine([defineTwist({ name: 'slow', version: 1, onTick })]);
  const slow = createReplays(engine).createReplay({ ...RULES, twists: ['slow'] }, ticks(5));
  queries = 2e7;
  render(<SnakeReplay replay={slow} engine={engine} />);
  expect(screen.getByRole('slider').max).toBe('2');
});

test('a saved game that passes maxWork is refused, and such a ghost leaves the board', () => {
  expect(() => mount({ savedGame: replay, maxWork })).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
  const host = mount({ ghost: replay, maxWork, autoStart: true });
  host.tick(900);
  expect([host.state.tick, storeOf(host.game).getState().ghost]).toEqual([900, null]);
});
