import { twistNames, type Engine, type TwistName } from '@snake/core';
import { WORD_GROUPS, type TwistSpeech, type TwistWords } from '../looks/words';
import type { englishLabels } from './english';

/** Each twist's words in a board's language, by the twist's name. */
export type Glossary = Record<string, TwistWords | undefined>;

type PlainLabels = typeof englishLabels & { language: string };

/** The built-in twists have their words among the board's own labels. */
function builtInWords(name: TwistName, labels: PlainLabels): TwistWords {
  const { portal, poison, bonus } = labels;
  return { label: labels[`${name}Twist`], kinds: { portal, poison, bonus } };
}

/** Later sets win, word by word. */
function merge(sets: (TwistWords | undefined)[]): TwistWords {
  const merged: TwistWords = {};
  for (const set of sets) {
    merged.label = set?.label ?? merged.label;
    for (const table of WORD_GROUPS) merged[table] = { ...merged[table], ...set?.[table] };
  }
  return merged;
}

export function voiceOf(engine: Engine | undefined, name: string): TwistSpeech | undefined {
  return engine?.twists.find((twist) => twist.name === name)?.look as TwistSpeech | undefined;
}

export function createGlossary(labels: PlainLabels, given: Glossary, engine?: Engine): Glossary {
  const known = engine?.twists.map(({ name }) => name) ?? twistNames;
  const { language } = labels;
  // Words for `ko` will do for `ko-KR`.
  const languages = ['en', language.split('-')[0]!, language];

  const entries = [...known, ...Object.keys(given)].map((name) => {
    const builtIn = twistNames.find((each) => each === name);
    const own = languages.map((each) => voiceOf(engine, name)?.words?.[each]);
    return [name, merge([builtIn && builtInWords(builtIn, labels), ...own, given[name]])];
  });
  return Object.fromEntries(entries);
}
