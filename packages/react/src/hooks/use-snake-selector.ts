import type { GameState } from '@snake/core';
import { useRef } from 'react';
import { useStore } from 'zustand';
import { equal } from '../props/equal';
import { storeOf, type SnakeGame } from '../store/controls';

/**
 * Reads part of a game's state, and renders its component when that changes by value.
 *
 * @example
 * const head = useSnakeSelector(game, selectHead);
 * const rivalScore = useSnakeSelector(game, (state) => selectScore(state, 1));
 */
export function useSnakeSelector<T>(game: SnakeGame, selector: (state: GameState) => T): T {
  const last = useRef<T>(undefined);
  return useStore(storeOf(game), ({ state }) => {
    const value = selector(state);
    return equal(last.current, value) ? (last.current as T) : (last.current = value);
  });
}
