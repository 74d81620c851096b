import { useMemo, useState } from 'react';
import { createControlledDriver } from '../driver/controlled-driver';
import {
  checkControlledOptions,
  type ControlledSnakeGameOptions,
} from '../driver/controlled-options';
import { createControls, type SnakeGame } from '../store/controls';
import { summarize } from '../store/ui-state';
import { useIsomorphicLayoutEffect } from './use-isomorphic-layout-effect';
import { useGameLoop } from './use-game-loop';

/**
 * Shows a game whose state you hold: in a reducer, in Redux or on a server. The board never changes
 * the state itself. It calls `onAction`.
 *
 * @example
 * const [state, dispatch] = useReducer(reduce, undefined, createGame);
 * const game = useControlledSnakeGame({ state, onAction: dispatch });
 * return <SnakeBoard game={game} />;
 */
export function useControlledSnakeGame<T = unknown>(
  options: ControlledSnakeGameOptions<T>,
): SnakeGame<T>;
export function useControlledSnakeGame(options: ControlledSnakeGameOptions): SnakeGame {
  checkControlledOptions(options);
  const [driver] = useState(() => createControlledDriver(options));
  // The host may apply turns that this hook never sees, so it can't record a replay.
  const [controls] = useState(() => createControls(driver.store, () => null));
  useIsomorphicLayoutEffect(() => driver.configure(options));
  useGameLoop(driver.store, options.clock ?? true);

  // The store is updated only after the commit, but the returned values must match this render.
  const { state, localPlayers, best } = driver.getDriverState(options);
  const { status, score, length, eaten } = summarize(state, localPlayers.humans, best);
  return useMemo(
    () => ({ status, score, length, eaten, best, ...controls }),
    [status, score, length, eaten, best, controls],
  );
}
