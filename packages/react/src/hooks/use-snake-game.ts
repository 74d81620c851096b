import { countSnakes, defaultEngine, optionNames } from '@snake/core';
import { throwInvalid } from '@snake/core/checks';
import type { Replay } from '@snake/core/replay';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { listen } from '../dom/listen';
import { runCountdownTimer } from '../driver/countdown';
import { createGameStart, hasFixedSeed } from '../driver/game-start';
import { checkSettings, type SnakeGameOptions } from '../driver/options';
import { createUncontrolledDriver } from '../driver/uncontrolled-driver';
import { INVALID_PROP } from '../props/check-props';
import { keepIfEqual } from '../props/equal';
import { isSameEngine } from '../props/is-same-engine';
import { splitFields } from '../props/split-fields';
import { createControls, type SnakeGame } from '../store/controls';
import type { GridSize } from '../store/game-store';
import { useDeepMemo } from './use-deep-memo';
import { useIsHydrating } from './use-is-hydrating';
import { useGameLoop } from './use-game-loop';

// As an interface that extends `SnakeGame<T>`, this would not be assignable to `game` once `T` has
// twists.
/** What `useSnakeGame` returns. */
export type UncontrolledSnakeGame<T = unknown> = SnakeGame<T> & {
  /** The seconds left in the countdown, or 0. */
  countdown: number;
  /** Resumes a replay now, paused. An invalid replay throws, and leaves the game as it was. */
  load: (replay: Replay<string>) => void;
};

/**
 * Runs a game. Its component renders only when the status or one of the values that it returns changes.
 * Options may be written inline. Bad ones throw a `SnakeError` while rendering.
 *
 * @example
 * const game = useSnakeGame({ wrap: true });
 * return (
 *   <>
 *     <button onClick={game.pause}>Pause at {game.score}</button>
 *     <SnakeBoard game={game} />
 *   </>
 * );
 */
export function useSnakeGame<T = unknown>(options?: SnakeGameOptions<T>): UncontrolledSnakeGame<T>;
export function useSnakeGame(options: SnakeGameOptions = {}): UncontrolledSnakeGame {
  checkSettings(options);
  const [rules] = splitFields(options, optionNames);
  const engine = options.engine ?? defaultEngine;
  const { cols, rows, savedGame, ghost, maxWork } = options;
  const [requestedSize, setRequestedSize] = useState<GridSize>();
  const gridSize = cols || rows || savedGame || ghost ? undefined : requestedSize;
  const source = { rules, savedGame, ghost, maxWork, gridSize };
  const isHydrating = useIsHydrating() && !hasFixedSeed(source);
  // The engine isn't an input: an inline twist makes it new on every render. The driver applies it.
  const gameStart = useDeepMemo(
    () => createGameStart(engine, source, isHydrating),
    [source, isHydrating],
  );
  // Throws while rendering if a new engine lacks one of the game's twists.
  if (!isSameEngine(engine, gameStart.engine)) engine.resolveOptions(gameStart.state.options);
  const players = countSnakes(gameStart.state.options);
  const botCount = options.bots?.length ?? 0;
  if (botCount > players) {
    throwInvalid('bots.length', `at most the number of snakes, ${players}`, botCount, INVALID_PROP);
  }

  const config = { ...options, engine, gameStart, isFilling: gridSize !== undefined };
  const [driver] = useState(() =>
    createUncontrolledDriver(config, (size) => setRequestedSize((last) => keepIfEqual(last, size))),
  );
  const [controls] = useState(() => createControls(driver.store, driver.getReplay));
  useEffect(() => driver.configure(config));
  useEffect(() => listen(window, 'storage', driver.reloadBest), [driver]);
  useEffect(() => runCountdownTimer(driver.store, driver.passSecond), [driver]);
  useGameLoop(driver.store, true);

  const summary = useStore(driver.store, (storeState) => storeState.ui.summary);
  const countdown = useStore(driver.store, (storeState) => storeState.ui.countdown);
  return useMemo(
    () => ({ ...summary, ...controls, countdown, load: driver.load }),
    [summary, controls, countdown, driver],
  );
}
