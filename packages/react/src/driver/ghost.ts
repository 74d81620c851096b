import type { GameState } from '@snake/core';
import { stepReplay } from '@snake/core/replay';
import { attempt } from '../dom/attempt';
import type { Opening } from './opening';

/** The ghost one tick on. It leaves when its recording ends, or if a twist throws in its game. */
export function stepGhost({ engine, race }: Opening, ghost: GameState | null): GameState | null {
  if (!race || !ghost) return null;
  return attempt(() => stepReplay(race.replay, ghost, engine)) ?? null;
}

/** The ghost at the tick on which a game opens. */
export function placeGhost(opening: Opening): GameState | null {
  let ghost = opening.race?.start ?? null;
  while (ghost && ghost.tick < opening.state.tick) ghost = stepGhost(opening, ghost);
  return ghost;
}
