import { useEffect, useMemo } from 'react';
import { createGameLoop } from '../driver/game-loop';
import type { BaseStore } from '../store/base-store';
import { useIsomorphicLayoutEffect } from './use-isomorphic-layout-effect';

/** Runs a store's clock while the component is mounted. */
export function useGameLoop(store: BaseStore, isOn: boolean): void {
  const gameLoop = useMemo(() => (isOn ? createGameLoop(store) : undefined), [store, isOn]);
  // When <Suspense> hides a mounted component, it cleans up only layout effects.
  useIsomorphicLayoutEffect(() => gameLoop?.markShown(), [gameLoop]);
  useEffect(() => gameLoop?.connect(), [gameLoop]);
}
