import type { GameState } from '@snake/core';
import { useRef } from 'react';
import { useStore } from 'zustand';
import { equal } from '../props/equal';
import { storeOf, type SnakeGame } from '../store/controls';
import type { Snapshot } from '../store/game-store';

/** Like `useSnakeSelector`, with all that the store holds. */
export function useSnapshot<T>(game: SnakeGame, select: (snapshot: Snapshot) => T): T {
  const last = useRef<T>(undefined);
  return useStore(storeOf(game), (snapshot) => {
    const value = select(snapshot);
    return equal(last.current, value) ? (last.current as T) : (last.current = value);
  });
}

/**
 * Reads part of a game's state, and renders its component when that changes by value.
 *
 * @example
 * const head = useSnakeSelector(game, selectHead);
 * const rivalScore = useSnakeSelector(game, (state) => selectScore(state, 1));
 */
export function useSnakeSelector<T>(game: SnakeGame, selector: (state: GameState) => T): T {
  return useSnapshot(game, ({ state }) => selector(state));
}
