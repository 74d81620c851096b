import { createReplay } from '@snake/core/replay';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SnakeBoard, SnakeReplay } from '../index';
import { cells, FOOD_AHEAD, mount, wait } from '../testing/mount';

beforeEach(() => vi.useFakeTimers());

const straightOn = () => 'right';
const DUEL = {
  snakes: [
    { cells: cells([10, 0]), direction: 'right' },
    { cells: cells([0, 2]), direction: 'right' },
  ],
  food: { at: cells([1, 2], [0, 9]) },
};

describe('with can={{ pause: false }}', () => {
  const options = { ...FOOD_AHEAD, can: { pause: false }, autoStart: true };

  test('nothing pauses the game, and it has a replay', () => {
    const onGameOver = vi.fn();
    const host = mount({ ...options, onGameOver });
    expect(screen.queryByLabelText('Pause')).toBeNull();
    expect(host.press('Space')).toBe(false);
    fireEvent.blur(window);
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    fireEvent(document, new Event('visibilitychange'));
    act(host.game.pause);
    wait(1300);
    expect(onGameOver.mock.lastCall[0].replay.ticks).toBe(13);
  });

  test('a saved game can still be resumed, once', () => {
    const savedGame = createReplay(FOOD_AHEAD, [{ type: 'start' }, { type: 'tick' }]);
    const host = mount({ ...options, savedGame });
    fireEvent.click(screen.getByText('Resume'));
    host.press('Space');
    expect(host.game.status).toBe('playing');
  });
});

test('can.start and can.restart remove the controls, and leave the host its calls', () => {
  const host = mount({ ...FOOD_AHEAD, can: { start: false, restart: false } });
  host.press('ArrowUp');
  expect([host.game.status, screen.queryByText('Play')]).toEqual(['ready', null]);
  act(host.game.start);
  wait(1300);
  expect([host.game.status, screen.queryByText('Play again')]).toEqual(['over', null]);
});

test('a board and a replay call players by their names', () => {
  const names = [null, 'Bo'];
  const board = render(<SnakeBoard {...DUEL} names={names} autoStart />);
  wait(2000);
  expect(board.getByText('Bo wins!')).toBeVisible();
  board.unmount();

  const replay = createReplay(DUEL, [{ type: 'start' }, ...Array(7).fill({ type: 'tick' })]);
  render(<SnakeReplay replay={replay} names={names} autoPlay />);
  wait(2000);
  expect(screen.getAllByRole('img').map(({ ariaLabel }) => ariaLabel)).toEqual(['Player 1', 'Bo']);
  expect(screen.getByRole('status')).toHaveTextContent('Bo wins!');
});

test('with food.replace off, eating the last food wins', () => {
  render(<SnakeBoard {...FOOD_AHEAD} food={{ at: cells([6, 7]), replace: false }} autoStart />);
  wait(200);
  expect(screen.getByText('You win!')).toBeVisible();
});

test("the hook's values, its turns and the result are the first human player's", () => {
  const onGameOver = vi.fn();
  const host = mount({ ...DUEL, bots: [straightOn, null], autoStart: true, onGameOver });
  host.tick();
  expect(host.game).toMatchObject({ score: 1, eaten: 1 });
  act(() => host.game.turn('down'));
  host.tick(6);
  const result = onGameOver.mock.lastCall[0];
  expect(result).toMatchObject({ score: 1, cause: null, winner: 1 });
  expect(result.replay.turns).toEqual([[1, 'down', 1]]);
});
