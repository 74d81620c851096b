import type { Engine, Twist } from '@snake/core';
import { createContext, use } from 'react';

export const EngineContext = createContext<Engine<Twist> | undefined>(undefined);

/** The engine of the game on the screen, if it has added twists. */
export function useEngine(): Engine<Twist> | undefined {
  return use(EngineContext);
}
