import type { GameState } from '@snake/core';
import { useRef } from 'react';
import { useStore } from 'zustand';
import { keepIfEqual } from '../props/equal';
import { storeOf, type SnakeGame } from '../store/controls';

interface Selection<T> {
  state: GameState;
  selector: (state: GameState) => T;
  value: T;
}

/**
 * Reads part of a game's state, and renders its component when that changes by value.
 *
 * @example
 * const head = useSnakeSelector(game, selectHead);
 * const rivalScore = useSnakeSelector(game, (state) => selectScore(state, 1));
 */
export function useSnakeSelector<T, Twists = unknown>(
  game: SnakeGame<Twists>,
  selector: (state: GameState<Twists>) => T,
): T;
export function useSnakeSelector<T>(game: SnakeGame, selector: (state: GameState) => T): T {
  const last = useRef<Selection<T>>(undefined);
  return useStore(storeOf(game), ({ state }) => {
    // React calls this several times, and needs the same value, even one that `equal` can't
    // compare.
    if (last.current?.state !== state || last.current.selector !== selector) {
      const value = keepIfEqual(last.current?.value, selector(state));
      last.current = { state, selector, value };
    }
    return last.current.value;
  });
}
