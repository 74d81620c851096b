import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { koreanLabels } from '../index';
import { cells, FOOD_AHEAD, mount } from '../testing/mount';

const card = () => document.querySelector('[data-snake-message]')?.textContent;
const straightOn = () => 'right';
/** Snakes that go right, and hit the edge after these many ticks. */
const lasting = (...ticks) => ({
  snakes: ticks.map((count, row) => ({ cells: cells([17 - count, 2 * row]), direction: 'right' })),
  food: { count: 0 },
  autoStart: true,
});

describe('a result says whose it is', () => {
  test.each([
    [[3, 2, 9], [null, straightOn, straightOn], 'Player 3 wins!You: Hit a wall'],
    [[2, 9], [straightOn, null], 'You win!'],
    [[2, 9], [straightOn, straightOn], 'Player 2 wins!'],
    [[2, 9], [null, null], 'Player 2 wins!'],
    [[2, 2], [straightOn, null], 'A drawYou: Hit a wall'],
    [[2], [straightOn], 'Game overHit a wall'],
  ])('%j, case %#', (ticks, bots, text) => {
    mount({ ...lasting(...ticks), bots }).tick(5);
    expect(card()).toBe(text);
  });

  test("a bot's win is not yours", () => {
    const host = mount({ ...FOOD_AHEAD, goal: 1, autoStart: true, bots: [straightOn] });
    host.tick(2);
    expect([card(), host.spoken]).toEqual(['Finished!', 'Finished! Score 1']);
  });

  test('and so does speech, with one mark after each sentence', () => {
    const host = mount(lasting(2, 9));
    host.tick(2);
    expect(host.spoken).toBe('Player 2 wins! Player 1: Score 0. Player 2: Score 0');
  });
});

test('a lone person among bots is "You" in the bar, and on the ready board', () => {
  const host = mount({ snakes: 2, bots: [straightOn, null] });
  const marker = () => host.board.querySelector('[data-snake-you]');
  expect(screen.getAllByRole('img').map((patch) => patch.ariaLabel)).toEqual(['Player 1', 'You']);
  expect(marker()).toHaveTextContent('You');
  host.press('Enter');
  expect(marker()).toBeNull();
});

describe('the ready card asks for what works', () => {
  test.each([
    [{}, 'Press an arrow key, or tap'],
    [{ keys: [{ pause: 'KeyP' }] }, 'Press an arrow key, or tap'],
    [{ keys: [{ up: 'KeyK' }] }, 'Click or tap to start'],
    [{ keyboard: 'off' }, 'Click or tap to start'],
    [{ keyboard: 'off', labels: { readyByClick: 'Use the pad' } }, 'Use the pad'],
  ])('%j', (props, text) => {
    const { board } = mount({}, props);
    expect([card(), board.getAttribute('aria-description')]).toEqual([text, text]);
  });

  test('on a phone', () => {
    const matches = (query) => Object.assign(new EventTarget(), { matches: /coarse/.test(query) });
    vi.stubGlobal('matchMedia', matches);
    mount();
    expect(card()).toBe('Swipe or tap to start');
  });
});

test('a label that is left out is English, whatever else is reworded', () => {
  const host = mount({ timeLimitMs: 1000, autoStart: true }, { labels: { over: 'Fin' } });
  host.tick(10);
  expect(card()).toBe("Time's up");
});

test('a board in Korean has no English', () => {
  const props = { labels: koreanLabels, keyboard: 'off' };
  const games = [
    { ...lasting(2, 9), bots: [null, straightOn] },
    { ...FOOD_AHEAD, goal: 1, bots: [straightOn] },
    { stepOnInput: true },
  ];
  for (const options of games) {
    const host = mount({ ...options, autoStart: false }, props);
    const texts = [host.board.textContent];
    host.send({ type: 'turn', direction: 'left' });
    texts.push(host.board.textContent);
    host.tick(2);
    expect(texts + host.board.textContent).not.toMatch(/[a-z{]/i);
  }
});
