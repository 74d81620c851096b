import type { GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { AnyTwistName } from '../twists/names';

export interface LocalizedText {
  en: string;
  ko: string;
}

/** A puzzle is turn-based. The others run by the clock. */
export type StageKind = 'arcade' | 'puzzle' | 'duel' | 'clock';

/** What earns a star in a game that finishes its stage. Time is game time, in milliseconds. */
export type Challenge =
  { measure: 'moves' | 'time'; atMost: number } | { measure: 'length'; atLeast: number };

export interface StageDefinition {
  kind: StageKind;
  name: LocalizedText;
  /** One line, which says what finishes the stage. */
  goal: LocalizedText;
  /** The whole rules, the seed included. The player is the first snake. */
  options: GameOptions<AnyTwistName>;
  /** Who steers the second snake, the third and so on. */
  rivals?: readonly RivalLevel[];
  /** With this, a snake finishes by being alive when the time is up, with so many foods eaten. */
  quota?: number;
  challenges: readonly [Challenge, Challenge];
}

export interface Stage extends StageDefinition {
  /** From 1, as in the stage's link. */
  number: number;
  /** The number of its world. */
  world: number;
  rivals: readonly RivalLevel[];
}

export interface WorldDefinition {
  name: LocalizedText;
  /** One line on what the world brings in. */
  about: LocalizedText;
  stages: readonly StageDefinition[];
}

export interface World extends WorldDefinition {
  /** From 1. */
  number: number;
  stages: readonly Stage[];
}
