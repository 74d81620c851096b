import type { Engine, Twist } from '@snake/core';
import { createContext, use } from 'react';

export const EngineContext = createContext<Engine<Twist> | undefined>(undefined);

/** The current game's engine, or `undefined` if it only needs the default twists. */
export function useEngine(): Engine<Twist> | undefined {
  return use(EngineContext);
}
