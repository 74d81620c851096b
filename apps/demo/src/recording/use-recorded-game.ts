import type { Twist } from '@snake/core';
import { useSnakeGame, type SnakeGame, type SnakeGameOptions } from '@snake/react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { GameRoute } from '../links/link';
import { MAX_LINK_WORK } from '../rules/work-limits';
import { useEngine } from '../twists/use-engine';
import type { FinishedGame } from './finished-game';
import type { InitialGame } from './initial-game';
import { createGameRecorder, type GameRecorder } from './game-recorder';

/** `useSnakeGame` with autosave and records. `finished` holds the result until the next game. */
export function useRecordedGame(
  route: GameRoute,
  initial: InitialGame,
  options: SnakeGameOptions<Twist>,
  people: number,
): { game: SnakeGame; recorder: GameRecorder; finished?: FinishedGame } {
  const engine = useEngine();
  const [savedGame, setSavedGame] = useState(initial.replay);
  const game = useSnakeGame({
    ...options,
    engine,
    savedGame,
    // The player's own game must resume however long it is. A ghost may come from anyone.
    maxWork: route.race ? MAX_LINK_WORK : Infinity,
    autoStart: options.autoStart && !savedGame,
    onPlayerOut: finish,
    onGameOver: finish,
    // A saved game has a fixed seed, which later games must not reuse.
    onStatusChange: (status) => status === 'ready' && setSavedGame(undefined),
  });
  const [recorder] = useState(() => createGameRecorder(game, route, people, initial, engine));
  useEffect(() => recorder.connect(), [recorder]);

  function finish(): void {
    recorder.finish();
  }

  const finished = useStore(recorder.store, (progress) => progress.finished);
  return { game, recorder, finished };
}
