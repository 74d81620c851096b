import { createGame, type MiniOptions } from '@snake/core/mini';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { listen } from '../dom/listen';
import { randomSeed } from '../driver/game-start';
import { useGameLoop } from '../hooks/use-game-loop';
import { useIsHydrating } from '../hooks/use-is-hydrating';
import { resolveMiniRules, type MiniSettings } from './mini-props';
import { createMiniStore, type MiniStore } from './mini-store';

/** Runs a game while the component is mounted. The rules may be written inline. */
export function useMiniStore(rules: MiniOptions, settings: MiniSettings): MiniStore {
  // As JSON, equal rules are the same string on every render.
  const json = JSON.stringify(resolveMiniRules(rules));
  // The server and hydration use the default seed, so that their markup is the same.
  const hasRandomSeed = !useIsHydrating() && rules.seed === undefined;
  const newGame = useCallback(
    () => createGame({ ...JSON.parse(json), ...(hasRandomSeed && { seed: randomSeed() }) }),
    [json, hasRandomSeed],
  );
  // It is built while rendering, so that rules with no room for the snake throw there.
  const firstState = useMemo(() => newGame(), [newGame]);
  const config = { ...settings, newGame, firstState };
  const [store] = useState(() => createMiniStore(config));
  useEffect(() => store.configure(config));
  useEffect(() => listen(window, 'storage', store.reloadBest), [store]);
  useGameLoop(store, true);
  return store;
}
