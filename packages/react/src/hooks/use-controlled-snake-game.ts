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
export function useControlledSnakeGame(options: ControlledSnakeGameOptions): SnakeGame {
  checkControlledOptions(options);
  const [driver] = useState(() => createControlledDriver(options));
  // The host may have played turns that never came through here, so there is no recording.
  const [controls] = useState(() => createControls(driver.store, () => null));
  useIsomorphicLayoutEffect(() => driver.configure(options));
  useGameLoop(driver.store, options.clock ?? true);

  // The store hears of a state only once it is committed, and the figures mustn't lag behind it.
  const { state, localPlayers, best } = driver.getDriverState(options);
  const { status, score, length, eaten } = summarize(state, localPlayers.humans, best);
  return useMemo(
    () => ({ status, score, length, eaten, best, ...controls }),
    [status, score, length, eaten, best, controls],
  );
}
