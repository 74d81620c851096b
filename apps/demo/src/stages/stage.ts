import type { GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { AnyTwistName } from '../twists/names';

export interface LocalizedText {
  en: string;
  ko: string;
}

/** A puzzle is turn-based. The other kinds are played in real time. */
export type StageKind = 'arcade' | 'puzzle' | 'duel' | 'clock';

/** A condition that earns a star if the stage is finished. Time is game time, in milliseconds. */
export type Challenge =
  { measure: 'moves' | 'time'; atMost: number } | { measure: 'length'; atLeast: number };

interface StageDefinition {
  kind: StageKind;
  name: LocalizedText;
  /** One line, which says what finishes the stage. */
  goal: LocalizedText;
  /** All the game's options, including the seed. The player is the first snake. */
  options: GameOptions<AnyTwistName>;
  /** The level of each rival, starting with the second snake. */
  rivals?: readonly RivalLevel[];
  /** If set, the player must be alive when the time is up, and have eaten this many foods. */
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
  /** One line on what is new in this world. */
  about: LocalizedText;
  stages: readonly StageDefinition[];
}

export interface World extends WorldDefinition {
  /** From 1. */
  number: number;
  stages: readonly Stage[];
}
