import type { GameState } from '@snake/core';
import { stepReplay } from '@snake/core/replay';
import { tryOrReport } from '../dom/report-errors';
import type { GameStart } from './game-start';

/** The ghost one tick on. It leaves when its recording ends, or if a twist throws in its game. */
export function stepGhost({ engine, race }: GameStart, ghost: GameState | null): GameState | null {
  if (!race || !ghost) return null;
  return tryOrReport(() => stepReplay(race.replay, ghost, engine)) ?? null;
}

/** The ghost at the tick on which a game opens. */
export function placeGhost(gameStart: GameStart): GameState | null {
  let ghost = gameStart.race?.start ?? null;
  while (ghost && ghost.tick < gameStart.state.tick) ghost = stepGhost(gameStart, ghost);
  return ghost;
}
