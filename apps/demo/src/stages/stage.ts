import type { GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { AnyTwistName } from '../twists/names';

export interface Text {
  en: string;
  ko: string;
}

/** A puzzle is turn-based. The others run by the clock. */
export type StageKind = 'arcade' | 'puzzle' | 'duel' | 'clock';

/** What earns a star in a game that finishes its stage. Time is game time, in milliseconds. */
export type Feat =
  { measure: 'moves' | 'time'; atMost: number } | { measure: 'length'; atLeast: number };

export interface StageDesign {
  kind: StageKind;
  name: Text;
  /** One line, which says what finishes the stage. */
  goal: Text;
  /** The whole rules, the seed included. The player is the first snake. */
  options: GameOptions<AnyTwistName>;
  /** Who steers the second snake, the third and so on. */
  rivals?: readonly RivalLevel[];
  /** With this, a snake finishes by being alive when the time is up, with so many foods eaten. */
  quota?: number;
  feats: readonly [Feat, Feat];
}

export interface Stage extends StageDesign {
  /** From 1, as in the stage's link. */
  number: number;
  /** The number of its world. */
  world: number;
  rivals: readonly RivalLevel[];
}

export interface WorldDesign {
  name: Text;
  /** One line on what the world brings in. */
  about: Text;
  stages: readonly StageDesign[];
}

export interface World extends WorldDesign {
  /** From 1. */
  number: number;
  stages: readonly Stage[];
}
