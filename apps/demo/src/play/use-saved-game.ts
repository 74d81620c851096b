import { selectLength, type GameState } from '@snake/core';
import { useSnakeGame, type SnakeGame, type SnakeGameOptions } from '@snake/react';
import { useEffect, useState } from 'react';
import { loadGame, saveGame } from '../storage/saved-games';

/** A browser that crashes gives no warning, so a game is also saved this often as it runs. */
const SAVE_EVERY_MS = 2000;

/** Whether the first so many players have nothing left to play, though bots may go on. */
export function isFinished(state: GameState, people: number): boolean {
  if (state.status === 'over' || state.status === 'won') return true;
  return [...Array(people).keys()].every((player) => !selectLength(state, player));
}

/** A game that is put away whenever it is left unfinished, and comes back paused at its link. */
export function useSavedGame(link: string, options: SnakeGameOptions, people: number): SnakeGame {
  const [savedGame, setSavedGame] = useState(() => loadGame(link));
  const game = useSnakeGame({
    ...options,
    savedGame,
    autoStart: options.autoStart && !savedGame,
    // A saved game fixes the seed, which the games after it mustn't keep.
    onStatusChange: () => setSavedGame(undefined),
  });
  const { getState, getReplay, subscribe } = game;

  useEffect(() => {
    // Only news is written, so an idle tab never overwrites a game that went on in another.
    let saved = getState();
    function save(): void {
      const state = getState();
      const hasNews = state !== saved && (state.tick > 0 || saved.tick > 0);
      saved = state;
      if (hasNews) saveGame(link, state.tick && !isFinished(state, people) ? getReplay() : null);
    }

    const timer = setInterval(save, SAVE_EVERY_MS);
    const unsubscribe = subscribe((state) => state.status !== 'playing' && save());
    addEventListener('pagehide', save);
    return () => {
      clearInterval(timer);
      unsubscribe();
      removeEventListener('pagehide', save);
      save();
    };
  }, [link, people, getState, getReplay, subscribe]);

  return game;
}
