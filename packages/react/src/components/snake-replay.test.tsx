import { selectLength, selectScore } from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { playReplay } from '@snake/core/replay';
import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { SnakeReplay } from '../index';
import { wait } from '../testing/mount';

const options = { cols: 8, rows: 8, seed: 4, speed: { tickMs: 100 } };
const { replay } = playGame({ options, bots: [createAutopilot()] });

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const scrubber = () => screen.getByRole('slider', { name: 'Position' });
const position = () => scrubber().valueAsNumber;
const scrub = (value) => fireEvent.change(scrubber(), { target: { value } });

beforeEach(() => vi.useFakeTimers());

test('it plays, pauses, steps and changes speed', () => {
  render(<SnakeReplay replay={replay} />);
  click('Play');
  wait(500);
  click('Pause');
  expect([position(), vi.getTimerCount()]).toEqual([5, 0]);
  click('Step forward');
  click('Step back');
  click('Step back');
  expect(position()).toBe(4);
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: 4 } });
  click('Play');
  wait(500);
  expect(position()).toBe(24);
});

test('seeking either way shows the game as it was', () => {
  const { container } = render(<SnakeReplay replay={replay} />);
  for (const tick of [300, 63, 64, 65, 1, 200, 129, replay.ticks]) {
    scrub(tick);
    const state = playReplay(replay, tick);
    expect(container).toHaveTextContent(`Score ${selectScore(state)}Length ${selectLength(state)}`);
  }
});

test('it stops at the end, says how it ended, and plays again from the start', () => {
  render(<SnakeReplay replay={replay} autoPlay />);
  wait(replay.ticks * 100 + 1000);
  expect(screen.getByRole('status')).toHaveTextContent('Finished!');
  expect([position(), vi.getTimerCount()]).toEqual([replay.ticks, 0]);
  click('Play');
  expect(position()).toBe(0);
});

test('a long game loads in slices, which stop on unmounting', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.01));
  const long = { version: 1, options: { preset: 'roam' }, turns: [], ticks: 50_000 };
  const view = render(<SnakeReplay replay={long} />);
  const loaded = Number(scrubber().max);
  expect(screen.getByRole('status')).toHaveTextContent('Loading');
  wait(1);
  expect(Number(scrubber().max)).toBeGreaterThan(loaded);
  expect(Number(scrubber().max)).toBeLessThan(long.ticks);
  view.unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('a replay that claims ticks after its end stops at the end', () => {
  render(<SnakeReplay replay={{ ...replay, ticks: replay.ticks + 99 }} />);
  expect(scrubber().max).toBe(`${replay.ticks}`);
});

test('Space plays and pauses, except on a control that uses it', () => {
  render(<SnakeReplay replay={replay} autoPlay />);
  const space = (target) => !fireEvent.keyDown(target, { code: 'Space', key: ' ' });
  expect([space(screen.getByRole('group')), vi.getTimerCount()]).toEqual([true, 0]);
  expect([space(scrubber()), vi.getTimerCount()]).toEqual([true, 1]);
  const step = screen.getByRole('button', { name: 'Step back' });
  expect([space(step), space(screen.getByRole('combobox'))]).toEqual([false, false]);
});

test('a tick keeps the time that it has used over a pause', () => {
  render(<SnakeReplay replay={replay} />);
  for (let i = 0; i < 5; i++) {
    click('Play');
    wait(60);
    click('Pause');
  }
  expect(position()).toBe(3);
});
