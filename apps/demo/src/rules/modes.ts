import type { GameOptions } from '@snake/core';
import type { Mode, Setting } from './setup';

interface ModeRules {
  options: GameOptions;
  /** The settings that this mode takes. */
  settings: readonly Setting[];
  /** Whether a bot plays while the player watches. */
  isBotMode?: boolean;
}

const COMMON_SETTINGS: Setting[] = ['speed', 'wrap', 'twists', 'time'];
/** A maze has one food and no deaths, so these settings don't apply to it. */
const ROUND_SETTINGS: Setting[] = ['lives', 'golden', 'score'];
const BOARD_SETTINGS: Setting[] = [...COMMON_SETTINGS, 'size', 'maze'];
const SOLO_SETTINGS: Setting[] = [...BOARD_SETTINGS, ...ROUND_SETTINGS, 'foods', 'turns'];
const ARENA: GameOptions = { cols: 25, rows: 21, food: { count: 3 } };

// Links and records store only the mode's name, so these options must never change.
export const MODES: Record<Mode, ModeRules> = {
  classic: { options: {}, settings: SOLO_SETTINGS },
  daily: { options: {}, settings: ['day', 'turns'] },
  mix: { options: {}, settings: ['day', 'turns'] },
  rivals: { options: ARENA, settings: [...SOLO_SETTINGS, 'rivals', 'skill'] },
  party: { options: ARENA, settings: [...BOARD_SETTINGS, ...ROUND_SETTINGS, 'foods', 'players'] },
  accelerate: { options: { preset: 'accelerate' }, settings: SOLO_SETTINGS },
  numbers: { options: { preset: 'numbers' }, settings: SOLO_SETTINGS },
  labyrinth: { options: { preset: 'labyrinth' }, settings: SOLO_SETTINGS },
  arcade: { options: { preset: 'arcade' }, settings: SOLO_SETTINGS },
  feast: { options: { preset: 'feast' }, settings: SOLO_SETTINGS },
  maze: { options: { preset: 'maze' }, settings: [...BOARD_SETTINGS, 'turns'] },
  roam: { options: { preset: 'roam' }, settings: SOLO_SETTINGS },
  autopilot: { options: {}, settings: SOLO_SETTINGS, isBotMode: true },
  solver: {
    options: { preset: 'maze' },
    settings: [...BOARD_SETTINGS, 'turns', 'bot'],
    isBotMode: true,
  },
  level: {
    options: {},
    settings: [...COMMON_SETTINGS, ...ROUND_SETTINGS, 'turns', 'skill', 'name', 'level'],
  },
};

export const MODE_NAMES = Object.keys(MODES) as Mode[];

/** Whether the mode has a new board each day, which counts for the streak. */
export function isDaily(mode: Mode): boolean {
  return MODES[mode].settings.includes('day');
}
