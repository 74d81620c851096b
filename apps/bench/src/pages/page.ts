import type { GameState } from '@snake/core';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    /** How a page shows that it is really playing. */
    bench: { ticks: number; isAlive: boolean; meals?: number };
  }
  /** Filled in when the page is built. */
  const SETTINGS: { side: number; length: number; snakes: number; motion: 'step' | 'smooth' };
}

export const BOARD_PIXELS = 500;
export const TICK_MS = 100;

export const bench: Window['bench'] = { ticks: 0, isAlive: true };
window.bench = bench;

export function noteProgress({ tick, status }: GameState): void {
  bench.ticks = tick;
  bench.isAlive = status === 'playing';
}

export function render(element: ReactElement): void {
  createRoot(document.getElementById('root')!).render(element);
}
