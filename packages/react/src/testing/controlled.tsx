import { createGame, reduce } from '@snake/core';
import { act, fireEvent, render } from '@testing-library/react';
import { vi } from 'vitest';
import { SnakeBoard, useControlledSnakeGame } from '../index';

/** Mounts a board whose states the test hands over, each as a fresh copy, as a server would. */
export function mountControlled(first, options = {}, props = {}, renderOptions = {}) {
  const seen = vi.fn();
  const onAction = vi.fn();
  function Host({ state, options }) {
    const game = useControlledSnakeGame({ state, onAction, ...options });
    seen(game, state);
    return <SnakeBoard game={game} {...props} />;
  }
  const view = render(<Host state={first} options={options} />, renderOptions);
  const board = view.container.querySelector('[data-snake-board]');
  return {
    ...view,
    board,
    renders: seen.mock.calls,
    get game() {
      return seen.mock.lastCall[0];
    },
    get asked() {
      return onAction.mock.calls.flat();
    },
    get spoken() {
      return board.querySelector('[role=status]').textContent;
    },
    show(state, next = options) {
      act(() => view.rerender(<Host state={JSON.parse(JSON.stringify(state))} options={next} />));
    },
    press: (code) => !fireEvent.keyDown(board, { code, key: code }),
  };
}

/** A game with no turns: the state at each tick, from the started one at 0. */
export function playStraight(options, ticks, engine = { createGame, reduce }) {
  const states = [engine.reduce(engine.createGame(options), { type: 'start' })];
  while (states.length <= ticks) states.push(engine.reduce(states.at(-1), { type: 'tick' }));
  return states;
}
