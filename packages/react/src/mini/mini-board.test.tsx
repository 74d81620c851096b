import { parseLevel, SnakeError } from '@snake/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef, Profiler, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, test, vi } from 'vitest';
import { koreanLabels, SnakeBoard as FullBoard } from '../index';
import { mountMini } from '../testing/boards';
import { cells, FOOD_AHEAD, wait } from '../testing/mount';
import { SnakeBoard } from './index';

const board = () => screen.getByRole('application');
const press = (code) => fireEvent.keyDown(board(), { code });
const textOf = (part) => board().querySelector(part)?.textContent;
const bar = () => textOf('[data-snake-score-bar]');
const card = () => textOf('[data-snake-screen]');
const spoken = () => textOf('[role=status]');
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

beforeEach(() => void vi.useFakeTimers());

test('a whole game is shown, spoken and reported, in StrictMode too', () => {
  const [onEat, onGameOver] = [vi.fn(), vi.fn()];
  render(<SnakeBoard {...FOOD_AHEAD} {...{ onEat, onGameOver }} />, { wrapper: StrictMode });
  expect(card()).toBe('Press an arrow key, or tapPlay');
  click('Play');
  wait(200);
  expect([bar(), card(), spoken()]).toEqual(['Score 1Best 1', undefined, 'Score 1']);
  click('Pause');
  wait(5000);
  expect([card(), spoken(), document.activeElement]).toEqual([
    'PausedResume',
    'Paused. Score 1',
    board(),
  ]);
  click('Resume');
  wait(5000);
  expect([card(), spoken()]).toEqual([
    'Game overHit a wallPlay again',
    'Game over. Hit a wall. Score 1',
  ]);
  expect(onEat.mock.calls).toEqual([
    [{ type: 'eat', player: 0, food: { x: 6, y: 7, kind: 'apple' } }],
  ]);
  expect(onGameOver.mock.calls).toEqual([
    [{ status: 'over', score: 1, length: 4, cause: 'wall', winner: null }],
  ]);
  click('Play again');
  expect([board().dataset.status, bar()]).toEqual(['ready', 'Score 0Best 1']);
});

test.each([
  [{ goal: 1 }, 'You win!', 'Score 1Best 1'],
  [{ timeLimitMs: 1000 }, "Time's up", 'Score 1Best 1Time 0:00'],
  [{ lives: 2, food: { count: 0 } }, 'Game overHit a wall', 'Score 0Best 0Lives 0'],
  [
    { food: { ordered: true, count: 2, at: cells([0, 0], [6, 7]) } },
    'Game overAte out of order',
    'Score 0Best 0',
  ],
  [
    { ...parseLevel('.oo>#\n$####'), atWall: 'stop' },
    'Game overNo way left to go',
    'Score 0Best 0',
  ],
])('the result says how the game ended, case %#', (options, message, stats) => {
  render(<SnakeBoard {...FOOD_AHEAD} {...options} autoStart />);
  wait(9000);
  expect([textOf('[data-snake-message]'), bar()]).toEqual([message, stats]);
});

test('a headline that ends a sentence gets no second full stop when it is spoken', () => {
  render(<SnakeBoard {...FOOD_AHEAD} goal={1} autoStart />);
  wait(9000);
  expect(spoken()).toBe('You win! Score 1');
});

test('a tick in which the snake only moves renders nothing', () => {
  const onRender = vi.fn();
  render(
    <Profiler id="mini" onRender={onRender}>
      <SnakeBoard wrap food={{ count: 0 }} autoStart />
    </Profiler>,
  );
  onRender.mockClear();
  wait(5000);
  expect([board().dataset.status, onRender.mock.calls.length]).toEqual(['playing', 0]);
});

test('new rules apply at once before the first tick, and later on a restart', () => {
  const host = mountMini({ cols: 10 });
  const { seed } = host.state.options;
  host.update({ cols: 10, food: {} });
  expect(host.state.options.seed).toBe(seed);
  host.update({ cols: 12 });
  expect(host.state.options.cols).toBe(12);
  host.send({ type: 'start' }, { type: 'tick' });
  host.update({ cols: 14 });
  expect([host.state.options.cols, host.state.tick]).toEqual([12, 1]);
  const before = host.state.options.seed;
  act(host.game.restart);
  expect(host.state.options.cols).toBe(14);
  expect(host.state.options.seed).not.toBe(before);
});

test('it pauses when the window is left, and stops its clock on unmounting', () => {
  const { unmount } = render(<SnakeBoard wrap autoStart />);
  fireEvent.blur(window);
  expect(board().dataset.status).toBe('paused');
  press('Space');
  expect(vi.getTimerCount()).toBe(1);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('the full board finds the best score that mini stored, and mini follows another tab', () => {
  const { unmount } = render(<SnakeBoard {...FOOD_AHEAD} storageKey="best" autoStart />);
  wait(200);
  localStorage.setItem('best', localStorage.getItem('best').replace(':1}', ':7}'));
  fireEvent(window, new Event('storage'));
  expect(bar()).toBe('Score 1Best 7');
  unmount();
  render(<FullBoard {...FOOD_AHEAD} storageKey="best" stats={['best']} />);
  expect(bar()).toContain('7');
});

test("it hydrates a server's markup, and only then picks a seed and starts", () => {
  const error = vi.spyOn(console, 'error');
  const app = <SnakeBoard storageKey="best" autoStart />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);
  expect([board().dataset.status, Math.random.mock.calls.length]).toEqual(['ready', 0]);
  render(app, { container, hydrate: true });
  expect([board().dataset.status, error.mock.calls]).toEqual(['playing', []]);
  expect(Math.random).toHaveBeenCalled();
});

test("it takes the full board's labels, a ref and a div's props", () => {
  const ref = createRef();
  render(<SnakeBoard ref={ref} labels={koreanLabels} lang="ko" theme={undefined} twists={[]} />);
  expect([ref.current, board().lang]).toEqual([board(), 'ko']);
  expect(card()).toBe(koreanLabels.ready + koreanLabels.start);
});

function errorOf(props) {
  try {
    renderToString(<SnakeBoard {...props} />);
  } catch (error) {
    return error;
  }
}

test.each([
  ['preset', 'arcade', 'invalid-option'],
  ['twists', ['portal'], 'invalid-option'],
  ['maze', { algorithm: 'sidewinder' }, 'invalid-option'],
  ['snakes', 2, 'invalid-option'],
  ['theme', 'lcd', 'invalid-prop'],
  ['onStatusChange', () => {}, 'invalid-prop'],
  ['children', 'text', 'invalid-prop'],
])('%s throws an error that names the full import', (name, value, code) => {
  const error = errorOf({ [name]: value });
  expect(error).toBeInstanceOf(SnakeError);
  expect(error).toMatchObject({ code, reason: 'needs-full-import', values: { name } });
  expect(error.message).toContain(`${name}. Import SnakeBoard from '@snake/react' instead`);
});

test.each([
  [{ cols: 0 }, 'cols'],
  [{ keyboard: 'page' }, 'keyboard'],
  [{ labels: { over: 1 } }, 'labels.over'],
  [{ onEat: 'save' }, 'onEat'],
])('%j throws an error that names it', (props, name) => {
  expect(errorOf(props)).toMatchObject({ name: 'SnakeError', values: { name } });
});
