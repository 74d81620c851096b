import type { GameOptions } from '@snake/core';
import type { Mode, Setting } from './setup';

interface ModeRules {
  options: GameOptions;
  /** The settings that this mode takes. */
  settings: readonly Setting[];
  /** Whether a bot plays, and the person looks on. */
  isWatched?: boolean;
}

const ALWAYS: Setting[] = ['speed', 'wrap', 'twists'];
const BOARD: Setting[] = [...ALWAYS, 'size', 'maze'];
const ALONE: Setting[] = [...BOARD, 'foods', 'turns'];
const ARENA: GameOptions = { cols: 25, rows: 21, food: { count: 3 } };

// Links and records name a mode instead of spelling it out, so these values are part of their format.
export const MODES: Record<Mode, ModeRules> = {
  classic: { options: {}, settings: ALONE },
  daily: { options: {}, settings: ['day', 'turns'] },
  rivals: { options: ARENA, settings: [...ALONE, 'rivals', 'skill'] },
  party: { options: ARENA, settings: [...BOARD, 'foods', 'players'] },
  accelerate: { options: { preset: 'accelerate' }, settings: ALONE },
  numbers: { options: { preset: 'numbers' }, settings: ALONE },
  labyrinth: { options: { preset: 'labyrinth' }, settings: ALONE },
  arcade: { options: { preset: 'arcade' }, settings: ALONE },
  feast: { options: { preset: 'feast' }, settings: ALONE },
  maze: { options: { preset: 'maze' }, settings: [...BOARD, 'turns'] },
  roam: { options: { preset: 'roam' }, settings: ALONE },
  autopilot: { options: {}, settings: ALONE, isWatched: true },
  solver: { options: { preset: 'maze' }, settings: [...BOARD, 'turns', 'bot'], isWatched: true },
  level: { options: {}, settings: [...ALWAYS, 'turns', 'level'] },
};

export const MODE_NAMES = Object.keys(MODES) as Mode[];
