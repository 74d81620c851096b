import { useEffect, useMemo } from 'react';
import { createTimekeeper } from '../driver/timekeeper';
import type { GameStore } from '../store/game-store';
import { useCommitEffect } from './use-commit-effect';

/** Runs a store's clock while the component is mounted. */
export function useTimekeeper(store: GameStore, isOn: boolean): void {
  const timekeeper = useMemo(() => (isOn ? createTimekeeper(store) : undefined), [store, isOn]);
  // When <Suspense> hides what was showing, it undoes only this kind of effect.
  useCommitEffect(() => timekeeper?.markShown(), [timekeeper]);
  useEffect(() => timekeeper?.connect(), [timekeeper]);
}
