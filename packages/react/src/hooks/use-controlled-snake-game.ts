import { useMemo, useState } from 'react';
import { createControlledDriver } from '../driver/controlled-driver';
import {
  checkControlledOptions,
  type ControlledSnakeGameOptions,
} from '../driver/controlled-options';
import { createControls, type SnakeGame } from '../store/controls';
import { summarize } from '../store/overview';
import { useCommitEffect } from './use-commit-effect';
import { useSteadyEngine } from './use-engine';
import { useTimekeeper } from './use-timekeeper';

/**
 * A game whose state the host holds: in a reducer, in Redux or on a server. The whole board works
 * with it, and never changes the state. It asks, through `onAction`.
 *
 * @example
 * const [state, dispatch] = useReducer(reduce, undefined, createGame);
 * const game = useControlledSnakeGame({ state, onAction: dispatch });
 * return <SnakeBoard game={game} />;
 */
export function useControlledSnakeGame<T = unknown>(
  options: ControlledSnakeGameOptions<T>,
): SnakeGame<T>;
export function useControlledSnakeGame(given: ControlledSnakeGameOptions): SnakeGame {
  checkControlledOptions(given);
  const options = { ...given, engine: useSteadyEngine(given.engine) };
  const [driver] = useState(() => createControlledDriver(options));
  // The host may have played turns that never came through here, so there is no recording.
  const [controls] = useState(() => createControls(driver.store, () => null));
  useCommitEffect(() => driver.configure(options));
  useTimekeeper(driver.store, options.clock ?? true);

  // The store hears of a state only once it is committed, and the figures mustn't lag behind it.
  const { state, seating, best } = driver.preview(options);
  const { status, score, length, eaten } = summarize(state, seating.defaultPlayer, best);
  return useMemo(
    () => ({ status, score, length, eaten, best, ...controls }),
    [status, score, length, eaten, best, controls],
  );
}
