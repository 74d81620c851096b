import type { Cell, GameState } from '@snake/core';
import { fieldsOf, ofType, type Check } from '@snake/core/checks';
import { forKeys, recordOf } from '../props/check-props';

/** A twist's text in one language. Anything that is left out falls back to English. */
export interface TwistWords {
  /** Its rule in one line. */
  label?: string;
  /** The name of each of its kinds of piece and food. */
  kinds?: Record<string, string>;
  /**
   * The announcement for each type of event. A `{placeholder}` takes the event's field of that
   * name.
   */
  events?: Record<string, string>;
  /** The text for a death, keyed by its `by`: one of the twist's kinds, or the twist's name. */
  deaths?: Record<string, string>;
  /** The texts that `say` can use. */
  lines?: Record<string, string>;
}

/** The argument of a look's `say` function. */
interface SpeechContext {
  state: GameState;
  player: number;
  /** One of the twist's `lines` in the board's language, with its `{placeholders}` filled in. */
  line: (name: string, values?: Record<string, string | number>) => string;
  /** The offset between two cells in the board's language, such as "3 Right, 2 Up". */
  steps: (from: Cell, to: Cell) => string;
}

/** The part of a look that holds text, for the screen and for screen readers. */
export interface TwistSpeech {
  /** By language, such as `en` and `ko`. The label `language` chooses, and English fills any gaps. */
  words?: Record<string, TwistWords>;
  /**
   * Returns a hint for screen readers, or nothing. A hint is spoken when it first appears, with any
   * other announcement during play, and after every step of turn-based play.
   */
  say?(listener: SpeechContext): string | undefined;
}

const WORD_GROUPS = ['kinds', 'events', 'deaths', 'lines'] as const;

const checkString = /* @__PURE__ */ ofType<string>('string');

/** Checks an object that has a `TwistWords` for each language, or for each twist. */
export const checkWords: Check<unknown> = (value, name, code) =>
  recordOf(fieldsOf({ label: checkString, ...forKeys(WORD_GROUPS, recordOf(checkString)) }))(
    value,
    name,
    code,
  );

/** A twist's words in one language. English fills any gaps, and the host's overrides come last. */
export function resolveWords(
  { words = {} }: TwistSpeech = {},
  language: string,
  overrides: TwistWords | undefined,
): TwistWords {
  const merged: TwistWords = {};
  // The words for `ko` also serve `ko-KR`.
  for (const set of [words.en, words[language.split('-')[0]!], words[language], overrides]) {
    merged.label = set?.label ?? merged.label;
    for (const group of WORD_GROUPS) merged[group] = { ...merged[group], ...set?.[group] };
  }
  return merged;
}
