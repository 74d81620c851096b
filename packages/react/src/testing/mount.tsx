import { act, fireEvent, render } from '@testing-library/react';
import { vi } from 'vitest';
import { SnakeBoard, useSnakeGame } from '../index';

function FullHost({ options, props, seen }) {
  const game = useSnakeGame(options);
  seen(game);
  return <SnakeBoard game={game} {...props} />;
}

/** Mounts a host that runs a game and shows its board. `host.game` is always the newest. */
export function mount(options = {}, props = {}, renderOptions = {}, Host = FullHost) {
  const seen = vi.fn();
  const view = render(<Host {...{ options, props, seen }} />, renderOptions);
  const board = view.container.querySelector('[data-snake-board]');
  const host = {
    ...view,
    board,
    get game() {
      return seen.mock.lastCall[0];
    },
    get state() {
      return host.game.getState();
    },
    get spoken() {
      return board.querySelector('[role=status]').textContent;
    },
    update: (options, next = props) => view.rerender(<Host {...{ options, seen }} props={next} />),
    send: (...actions) => act(() => actions.forEach(host.game.dispatch)),
    tick: (count = 1) => host.send(...Array(count).fill({ type: 'tick' })),
    /** Returns whether the board took the key. */
    press: (code, more = {}) => !fireEvent.keyDown(board, { code, key: code, ...more }),
  };
  return host;
}

export function wait(ms) {
  act(() => vi.advanceTimersByTime(ms));
}

export const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** A game whose one food is straight ahead, two ticks away, with the wall 13 ticks away. */
export const FOOD_AHEAD = { seed: 1, food: { at: cells([6, 7], [0, 0]) }, speed: { tickMs: 100 } };
