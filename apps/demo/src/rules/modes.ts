import type { GameOptions } from '@snake/core';
import type { Mode, Setting } from './setup';

interface ModeRules {
  options: GameOptions;
  /** The settings that this mode takes. */
  settings: readonly Setting[];
  /** Whether a bot plays, and the person looks on. */
  isWatched?: boolean;
}

const ALWAYS: Setting[] = ['speed', 'wrap', 'twists', 'time'];
/** A maze has one food and no deaths, so it takes none of these. */
const ROUND: Setting[] = ['lives', 'golden', 'score'];
const BOARD: Setting[] = [...ALWAYS, 'size', 'maze'];
const ALONE: Setting[] = [...BOARD, ...ROUND, 'foods', 'turns'];
const ARENA: GameOptions = { cols: 25, rows: 21, food: { count: 3 } };

// Links and records name a mode instead of spelling it out, so these values are part of their format.
export const MODES: Record<Mode, ModeRules> = {
  classic: { options: {}, settings: ALONE },
  daily: { options: {}, settings: ['day', 'turns'] },
  mix: { options: {}, settings: ['day', 'turns'] },
  rivals: { options: ARENA, settings: [...ALONE, 'rivals', 'skill'] },
  party: { options: ARENA, settings: [...BOARD, ...ROUND, 'foods', 'players'] },
  accelerate: { options: { preset: 'accelerate' }, settings: ALONE },
  numbers: { options: { preset: 'numbers' }, settings: ALONE },
  labyrinth: { options: { preset: 'labyrinth' }, settings: ALONE },
  arcade: { options: { preset: 'arcade' }, settings: ALONE },
  feast: { options: { preset: 'feast' }, settings: ALONE },
  maze: { options: { preset: 'maze' }, settings: [...BOARD, 'turns'] },
  roam: { options: { preset: 'roam' }, settings: ALONE },
  autopilot: { options: {}, settings: ALONE, isWatched: true },
  solver: { options: { preset: 'maze' }, settings: [...BOARD, 'turns', 'bot'], isWatched: true },
  level: { options: {}, settings: [...ALWAYS, ...ROUND, 'turns', 'skill', 'name', 'level'] },
};

export const MODE_NAMES = Object.keys(MODES) as Mode[];

/** Whether a mode has a board for each day, and counts for the streak. */
export function isDaily(mode: Mode): boolean {
  return MODES[mode].settings.includes('day');
}
