import { limits } from '@snake/core';
import { isDay } from '../rules/daily';
import { MAX_LEVEL_NAME } from '../rules/level';
import { MODE_NAMES } from '../rules/modes';
import {
  MAZE_BOTS,
  MAZES,
  ROUND_RANGES,
  RIVAL_LEVELS,
  SPEED_FACTORS,
  type Setup,
  type Speed,
} from '../rules/setup';
import { TWIST_NAMES } from '../twists/names';
import { extractReplayText } from './repair-link';
import { decodeLevelName, encodeLevelName } from './level-name';

/** How one setting is read from and written to a link. */
export interface LinkField<T> {
  /** The valid values, for error messages. The same text is shown in every language. */
  accepts: string;
  /** Returns `undefined` for text that isn't accepted. */
  read(text: string): T | undefined;
  write?(value: T): string;
  /** Whether a truncated value could still be valid, such as `20x1` from `20x15`. */
  canBeTruncated?: boolean;
}

function oneOf<T extends string>(names: readonly T[]): LinkField<T> {
  return { accepts: names.join(', '), read: (text) => names.find((name) => name === text) };
}

function integer(min: number, max: number): LinkField<number> {
  return {
    accepts: `${min}–${max}`,
    read: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

const flag: LinkField<boolean> = {
  accepts: '0, 1',
  read: (text) => (/^[01]$/.test(text) ? text === '1' : undefined),
  write: (value) => `${+value}`,
};

/** Fields are written in this order. It must not change, because records are stored by link. */
export const LINK_FIELDS: { [Name in keyof Required<Setup>]: LinkField<NonNullable<Setup[Name]>> } =
  {
    mode: oneOf(MODE_NAMES),
    day: { accepts: 'YYYY-MM-DD', read: (text) => (isDay(text) ? text : undefined) },
    players: integer(2, 4),
    rivals: integer(1, limits.maxSnakes - 1),
    skill: oneOf(RIVAL_LEVELS),
    bot: oneOf(MAZE_BOTS),
    size: {
      accepts: '17x15, 30x20, …',
      canBeTruncated: true,
      read(text) {
        const [, cols, rows] = /^(\d+)x(\d+)$/.exec(text) ?? [];
        return cols && rows ? [+cols, +rows] : undefined;
      },
      write: (size) => size.join('x'),
    },
    speed: oneOf(Object.keys(SPEED_FACTORS) as Speed[]),
    foods: { ...integer(0, limits.maxFoods), canBeTruncated: true },
    wrap: flag,
    twists: {
      accepts: TWIST_NAMES.join(', '),
      canBeTruncated: true,
      read(text) {
        const given = new Set(text.split(',').filter(Boolean));
        const known = TWIST_NAMES.filter((name) => given.has(name));
        return known.length === given.size ? known : undefined;
      },
      write: (twists) => [...twists].sort().join(),
    },
    maze: oneOf(MAZES),
    time: { ...integer(...ROUND_RANGES.time), canBeTruncated: true },
    lives: { ...integer(...ROUND_RANGES.lives), canBeTruncated: true },
    golden: flag,
    score: { ...integer(...ROUND_RANGES.score), canBeTruncated: true },
    turns: flag,
    name: {
      accepts: 'base64url',
      canBeTruncated: true,
      read(text) {
        const name = decodeLevelName(text);
        return name && name.length <= MAX_LEVEL_NAME ? name : undefined;
      },
      write: encodeLevelName,
    },
    level: { accepts: 'S1…', read: (text) => extractReplayText(text) || undefined },
  };
