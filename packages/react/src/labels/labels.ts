import { givenFields } from '../props/checks';
import { englishLabels, optionalEnglishLabels } from './english';

type RequiredLabels = typeof englishLabels;
type OptionalLabels = typeof optionalEnglishLabels;

/** Every word that a board shows or speaks. */
export type BoardLabels = RequiredLabels & OptionalLabels;

const REPLAY_NAMES = ['replay', 'position', 'stepBack', 'stepForward', 'speed', 'loading'] as const;

/** The words that only `<SnakeReplay>` uses. */
export type ReplayLabels = Record<(typeof REPLAY_NAMES)[number], string>;

/** Every word that the library shows or speaks. Keep the `{placeholders}` when you translate. */
export type Labels = RequiredLabels & ReplayLabels & Partial<OptionalLabels>;

/** A host that has reworded the label on the right would rather see it than English on the left. */
const STAND_INS: Partial<Record<keyof OptionalLabels, keyof RequiredLabels>> = {
  you: 'player',
  youOut: 'out',
  yourselfDeath: 'selfDeath',
  finished: 'winner',
  readyByTouch: 'ready',
  readyByClick: 'ready',
  refused: 'snake',
};

export function resolveLabels(labels: Partial<Labels> | undefined): BoardLabels {
  const defaults = { ...englishLabels, ...optionalEnglishLabels };
  const given = givenFields(
    'labels',
    labels,
    [...Object.keys(defaults), ...REPLAY_NAMES],
    'string',
  );
  const standIns = Object.entries(STAND_INS)
    .filter(([, standIn]) => standIn in given && given[standIn] !== englishLabels[standIn])
    .map(([name, standIn]) => [name, given[standIn]]);
  return { ...defaults, ...Object.fromEntries(standIns), ...given };
}

export function fill(label: string, values: Record<string, unknown>): string {
  return label.replace(/{(\w+)}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}
