import { checkObject, fieldsOf, ofType } from '@snake/core/checks';
import type { Engine } from '@snake/core';
import { checkWords, resolveWords, type TwistWords } from '../looks/words';
import { checkProps, forKeys, INVALID_PROP, recordOf } from '../props/check-props';
import { DEFAULT_LOOKS } from '../twists/default-looks';
import { findLook } from '../twists/find-look';
import { englishLabels } from './english';
import type { replayLabels } from './replay-english';

/** Words for the things that a game's options name. */
interface Names {
  /** Any of a twist's words, by the twist's name. */
  twists: Record<string, TwistWords | undefined>;
  /** What to call each of `food.varieties`, in place of its name. */
  varieties: Record<string, string | undefined>;
}

/** Every word that a board shows or speaks. */
export type BoardLabels = typeof englishLabels & Names;

/** Listed here, so that a bundle without `<SnakeReplay>` leaves out the texts. */
const REPLAY_NAMES: (keyof ReplayLabels)[] = [
  'replay',
  'position',
  'stepBack',
  'stepForward',
  'speed',
  'loading',
  'tooLarge',
  'failed',
];

/** The words that only `<SnakeReplay>` uses. */
export type ReplayLabels = typeof replayLabels;

/** Every word that the library shows or speaks. Keep the `{placeholders}` when you translate. */
export type Labels = typeof englishLabels & ReplayLabels;

/** What the `labels` prop takes: any of the labels, and words for twists and varieties. */
export type LabelOverrides = Partial<Labels> & Partial<Names>;

/** Checks the host's labels, and fills in the missing ones in English. */
export function resolveLabels(labels: LabelOverrides | undefined, engine?: Engine): BoardLabels {
  checkProps({ labels }, { labels: checkObject });
  const { twists = {}, varieties = {}, ...plain } = labels ?? {};
  const checkText = ofType<string>('string');
  const names = [...Object.keys(englishLabels), ...REPLAY_NAMES];
  const given = fieldsOf(forKeys(names, checkText))(plain, 'labels', INVALID_PROP);
  checkWords(twists, 'labels.twists', INVALID_PROP);
  recordOf(checkText)(varieties, 'labels.varieties', INVALID_PROP);

  const resolved = { ...englishLabels, ...given };
  const known = engine?.twists.map(({ name }) => name) ?? Object.keys(DEFAULT_LOOKS);
  const words = [...known, ...Object.keys(twists)].map((name) => [
    name,
    resolveWords(findLook(name, engine), resolved.language, twists[name]),
  ]);
  return { ...resolved, varieties, twists: Object.fromEntries(words) };
}

/** Replaces each `{placeholder}` in a label with its value. */
export function formatLabel(label: string, values: Record<string, unknown>): string {
  return label.replace(/{(\w+)}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}
