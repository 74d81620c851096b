import type { Cell, GameState } from '@snake/core';
import { checkType, givenFields } from '../props/checks';

/** A twist's words in one language. For any that is left out, the twist's own English stands. */
export interface TwistWords {
  /** Its rule in one line. */
  label?: string;
  /** The name of each of its kinds of piece and food. */
  kinds?: Record<string, string>;
  /** What is said of each type of event. A `{placeholder}` takes the event's field of that name. */
  events?: Record<string, string>;
  /** The cause of a death, by its `by`: one of the twist's kinds, or its own name. */
  deaths?: Record<string, string>;
  /** The lines that its `say` picks from. */
  lines?: Record<string, string>;
}

/** Whom a twist is speaking to. */
export interface SpeechContext {
  state: GameState;
  player: number;
  /** One of the twist's `lines` in the board's language, with its `{placeholders}` filled in. */
  line: (name: string, values?: Record<string, string | number>) => string;
  /** The way from one cell to another in the board's language, such as "3 Right, 2 Up". */
  steps: (from: Cell, to: Cell) => string;
}

/** The part of a look that is read and heard. */
export interface TwistSpeech {
  /** By language, such as `en` and `ko`. The label `language` chooses, and English fills any gaps. */
  words?: Record<string, TwistWords>;
  /**
   * What a person needs to know of the twist now, or nothing. It is spoken when it begins, with
   * whatever else is spoken during play, and after every step of turn-based play.
   */
  say?(listener: SpeechContext): string | undefined;
}

export const WORD_GROUPS = ['kinds', 'events', 'deaths', 'lines'] as const;

/** Checks some words for each of several languages, or twists. */
export function checkWords(
  name: string,
  sets: Record<string, TwistWords | undefined> | undefined,
): void {
  checkType(name, sets, 'object');
  for (const [key, set] of Object.entries(sets ?? {})) {
    const words = givenFields(`${name}.${key}`, set, ['label', ...WORD_GROUPS]);
    checkType(`${name}.${key}.label`, words.label, 'string');
    for (const table of WORD_GROUPS) {
      const entries = words[table];
      givenFields(`${name}.${key}.${table}`, entries, Object.keys(entries ?? {}), 'string');
    }
  }
}
