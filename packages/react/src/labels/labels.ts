import type { Engine } from '@snake/core';
import { checkWords } from '../looks/words';
import { checkType, givenFields } from '../props/checks';
import { englishLabels, optionalEnglishLabels } from './english';
import { createGlossary, type Glossary } from './twist-words';

type RequiredLabels = typeof englishLabels;
type OptionalLabels = typeof optionalEnglishLabels;

/** Words for the things that a game's options name. */
interface Names {
  /** Any of a twist's words, by the twist's name. */
  twists: Glossary;
  /** What to call each of `food.varieties`, in place of its name. */
  varieties: Record<string, string | undefined>;
}

/** Every word that a board shows or speaks. */
export type BoardLabels = RequiredLabels & OptionalLabels & Names;

const REPLAY_NAMES = ['replay', 'position', 'stepBack', 'stepForward', 'speed', 'loading'] as const;

/** The words that only `<SnakeReplay>` uses. */
export type ReplayLabels = Record<(typeof REPLAY_NAMES)[number], string>;

/** Every word that the library shows or speaks. Keep the `{placeholders}` when you translate. */
export type Labels = RequiredLabels & ReplayLabels & Partial<OptionalLabels>;

/** What the `labels` prop takes: any of the labels, and words for twists and varieties. */
export type LabelOverrides = Partial<Labels> & Partial<Names>;

/** A host that has reworded the label on the right would rather see it than English on the left. */
const STAND_INS: Partial<Record<keyof OptionalLabels, keyof RequiredLabels>> = {
  you: 'player',
  playerShort: 'player',
  timeUp: 'over',
  youOut: 'out',
  yourselfDeath: 'selfDeath',
  finished: 'winner',
  readyByTouch: 'ready',
  readyByClick: 'ready',
  refused: 'snake',
};

export function resolveLabels(labels: LabelOverrides | undefined, engine?: Engine): BoardLabels {
  checkType('labels', labels, 'object');
  const { twists = {}, varieties = {}, ...plain } = labels ?? {};
  const defaults = { ...englishLabels, ...optionalEnglishLabels };
  const given = givenFields('labels', plain, [...Object.keys(defaults), ...REPLAY_NAMES], 'string');
  checkWords('labels.twists', twists);
  givenFields('labels.varieties', varieties, Object.keys(varieties ?? {}), 'string');

  const isReworded = (name: keyof RequiredLabels): boolean =>
    name in given && given[name] !== englishLabels[name];
  const standIns: Partial<OptionalLabels> = Object.fromEntries(
    Object.entries(STAND_INS)
      .filter(([, standIn]) => isReworded(standIn))
      .map(([name, standIn]) => [name, given[standIn]]),
  );
  if (isReworded('wallDeath')) standIns.thingDeath = '{cause}';
  if (isReworded('over')) standIns.stuck = '';
  if (isReworded('score')) standIns.secondsLeft = '{count}';

  const resolved = { ...defaults, ...standIns, ...given };
  return { ...resolved, varieties, twists: createGlossary(resolved, twists, engine) };
}

export function formatLabel(label: string, values: Record<string, unknown>): string {
  return label.replace(/{(\w+)}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}
