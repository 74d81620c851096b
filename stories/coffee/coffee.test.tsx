import { createGame, reduce, selectEvents } from '@snake/core';
import { createPathfinder } from '@snake/core/bots';
import { createReplay, encodeReplay } from '@snake/core/replay';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import CoffeeCampaign from './coffee-campaign';
import source from './coffee-game?raw';
import { rules } from './rules';
import { enterDraw, issueSeed } from './server';

const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

test("the game's part is under 60 lines", () => {
  expect(source.split('\n').length).toBeLessThan(60);
});

test('a server gets the score on the page from its one replay', async () => {
  vi.useFakeTimers();
  vi.spyOn(crypto, 'getRandomValues').mockReturnValueOnce([7]);
  await act(async () => render(<CoffeeCampaign />));
  const board = screen.getByRole('application', { name: 'Bean Run' });
  fireEvent.click(screen.getByText('Start brewing'));
  for (const count of ['3', '2', '1']) {
    expect(board.querySelector('[data-snake-countdown]')).toHaveTextContent(count);
    act(() => vi.advanceTimersByTime(1000));
  }

  // A bot plays the same game alongside, and its turns are pressed as keys, up to a golden bean.
  const bot = createPathfinder();
  let state = reduce(createGame({ ...rules, seed: 7 }), { type: 'start' });
  while (!selectEvents(state).some(({ food }) => food?.variety)) {
    expect(state.status).toBe('playing');
    const direction = bot(state, 0);
    fireEvent.keyDown(board, { code: KEYS[direction] });
    state = [{ type: 'turn', direction }, { type: 'tick' }].reduce(reduce, state);
    act(() => vi.advanceTimersByTime(135));
  }
  expect(screen.getByText('+5')).toBeInTheDocument();
  act(() => vi.advanceTimersByTime(65_000));
  expect(board).toHaveTextContent('Lives 0');

  const score = Number(screen.getByText(/^You scored/).textContent.match(/\d+/));
  expect(score).toBeGreaterThanOrEqual(5);
  fireEvent.keyDown(board, { code: 'Enter' });
  fireEvent.change(screen.getByLabelText(/Your email/), { target: { value: 'a@example.com' } });
  await act(async () => fireEvent.click(screen.getByText('Enter the draw')));
  expect(screen.getByText(`a@example.com is in the draw with ${score}.`)).toBeInTheDocument();
  await act(async () => fireEvent.click(screen.getByText('Enter the draw')));
  expect(screen.getByText('That game has been entered already.')).toBeInTheDocument();
  await act(async () => fireEvent.click(screen.getByText('Another cup')));
  expect(screen.getByText('Start brewing')).toBeInTheDocument();
});

test.each([
  ['with a head start', { snakes: [{ score: 100 }] }, 60, 'option snakes'],
  ['on a seed that the player chose', { seed: 7 }, 60, 'option seed'],
  ['that is unfinished', {}, 1, "hasn't ended"],
])('a server refuses a game %s', async (_, change, ticks, answer) => {
  const seed = await issueSeed();
  const actions = [{ type: 'start' }, ...Array(ticks).fill({ type: 'tick' })];
  const replay = encodeReplay(createReplay({ ...rules, seed, ...change }, actions));
  expect(await enterDraw({ email: 'a@example.com', seed, replay })).toContain(answer);
});
