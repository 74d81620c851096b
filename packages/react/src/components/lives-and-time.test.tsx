import { selectTurns } from '@snake/core';
import { fireEvent, render, screen } from '@testing-library/react';
import { Profiler } from 'react';
import { describe, expect, test, vi } from 'vitest';
import {
  koreanLabels,
  SnakeBoard,
  SnakeField,
  SnakePad,
  SnakeReplay,
  SnakeScoreBar,
  useSnakeGame,
} from '..';
import { cells, FOOD_AHEAD, mount, wait } from '../testing/mount';

const textOf = (selector) => document.querySelector(selector)?.textContent;
const ENDLESS = { wrap: true, food: { count: 0 }, speed: { tickMs: 500 }, autoStart: true };

describe('time', () => {
  test('counts down to a limit, is spoken near the end, and ends with no cause', () => {
    const host = mount({ ...ENDLESS, timeLimitMs: 61_000 });
    expect(textOf('[data-snake-score-bar]')).toBe('Score 0Length 3Time 1:01');
    const lines = new Set();
    while (host.game.status === 'playing') {
      host.tick();
      lines.add(host.spoken);
    }
    expect([...lines].slice(-7)).toEqual([
      ...['30 seconds left', '10 seconds left', '5 seconds left', '3', '2', '1'],
      "Time's up. Score 0",
    ]);
    expect([textOf('[data-stat=time]'), textOf('[data-snake-message]')]).toEqual([
      'Time 0:00',
      "Time's up",
    ]);
  });

  test('counts up without one, and renders neither the host nor the field', () => {
    const rendered = vi.fn();
    const games = [];
    function Host() {
      games.push(useSnakeGame(ENDLESS));
      return (
        <SnakeBoard game={games.at(-1)} stats={['time']}>
          <SnakeScoreBar />
          <Profiler id="field" onRender={rendered}>
            <SnakeField />
          </Profiler>
        </SnakeBoard>
      );
    }
    vi.useFakeTimers();
    render(<Host />);
    const before = [games.length, rendered.mock.calls.length];
    wait(3000);
    expect(textOf('[data-stat=time]')).toBe('Time 0:03');
    expect([games.length, rendered.mock.calls.length]).toEqual(before);
  });

  test('among several, the card says who won and why it ended', () => {
    const options = { ...ENDLESS, snakes: [{}, { score: 2 }], timeLimitMs: 1000 };
    mount(options, { labels: koreanLabels }).tick(2);
    expect(textOf('[data-snake-message]')).toBe('플레이어 2 승리!시간 종료');
  });
});

describe('lives', () => {
  test('a lost one is shown and spoken, and leaves a second to find the snake and steer', () => {
    vi.useFakeTimers();
    const host = mount({ ...FOOD_AHEAD, lives: 3, autoStart: true });
    wait(1300);
    expect([textOf('[data-stat=lives]'), host.spoken]).toEqual(['Lives 2', 'Hit a wall. Lives 2']);
    host.press('ArrowUp');
    wait(990);
    expect([host.state.tick, selectTurns(host.state), textOf('[data-snake-you]')]).toEqual([
      13,
      ['up'],
      'You',
    ]);
    wait(110);
    expect([host.state.tick, textOf('[data-snake-you]')]).toEqual([15, undefined]);
  });

  test('each of several snakes has its own', () => {
    const snakes = [{ cells: cells([16, 0]), direction: 'right' }, {}];
    mount({ snakes, lives: 2, food: { count: 0 }, autoStart: true }).tick();
    const all = screen.getAllByRole('img', { name: /Lives/ });
    expect(all.map((lives) => lives.ariaLabel)).toEqual(['Lives 1', 'Lives 2']);
  });
});

test('a replay shows the lives and the time', () => {
  const host = mount({ ...FOOD_AHEAD, lives: 2, timeLimitMs: 1500, autoStart: true });
  host.tick(15);
  const replay = host.game.getReplay();
  host.unmount();
  const { container } = render(<SnakeReplay replay={replay} />);
  expect(container).toHaveTextContent('Lives 2Time 0:02');
  fireEvent.change(screen.getByRole('slider'), { target: { value: 15 } });
  expect(container).toHaveTextContent("Lives 1Time 0:00Time's up");
});

test.each([
  ['gold', undefined, 'gold. Score 5'],
  ['gold', { gold: 'Golden bean' }, 'Golden bean. Score 5'],
  ['valueOf', {}, 'valueOf. Score 5'],
])('the variety %s is spoken, given %j', (name, varieties, line) => {
  const food = { ...FOOD_AHEAD.food, varieties: [{ name, chance: 1, points: 5 }] };
  const host = mount({ ...FOOD_AHEAD, food, autoStart: true }, { labels: { varieties } });
  host.tick(2);
  expect(host.spoken).toBe(line);
});

test('a snake that is stuck permanently is told so', () => {
  const snakes = [{ cells: cells([1, 0], [0, 0]) }];
  const walls = cells([2, 0], [1, 1]);
  mount({ snakes, walls, atWall: 'stop', autoStart: true }).tick(3);
  expect(textOf('[data-snake-message]')).toBe('Game overNo way left to go');
});

test('the card at the end has the score and the best', () => {
  const host = mount({ ...FOOD_AHEAD, autoStart: true });
  host.tick(13);
  host.send({ type: 'restart' }, { type: 'turn', direction: 'up' });
  host.tick(8);
  expect([textOf('[data-result=score]'), textOf('[data-result=best]')]).toEqual([
    'Score 0',
    'Best 1',
  ]);
});

test("a locked board takes no input, leaves keys to the page, and obeys the host's calls", () => {
  const props = { locked: true, keyboard: 'window' };
  const host = mount(FOOD_AHEAD, props);
  render(<SnakePad game={host.game} />);
  expect([host.press('ArrowUp'), host.press('Enter')]).toEqual([false, false]);
  expect(fireEvent.keyDown(document.body, { code: 'ArrowUp' })).toBe(true);
  fireEvent.click(host.board.querySelector('canvas'));
  fireEvent.click(screen.getByRole('button', { name: 'Up' }));
  expect([host.game.status, host.board.querySelector('button')]).toEqual(['ready', null]);

  host.send({ type: 'start' });
  host.update(FOOD_AHEAD, { ...props, locked: false });
  host.press('ArrowUp');
  expect([host.game.status, selectTurns(host.state)]).toEqual(['playing', ['up']]);
});
