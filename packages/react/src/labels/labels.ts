import { givenFields } from '../props/checks';
import { englishLabels } from './english';

/** Every word that a board shows or speaks. Keep the `{placeholders}` when you translate. */
export type BoardLabels = typeof englishLabels;

/** The words that only `<SnakeReplay>` uses. */
export type ReplayLabels = Record<
  'replay' | 'position' | 'stepBack' | 'stepForward' | 'speed' | 'loading',
  string
>;

/** Every word that the library shows or speaks. */
export type Labels = BoardLabels & ReplayLabels;

const NAMES = [
  ...Object.keys(englishLabels),
  ...['replay', 'position', 'stepBack', 'stepForward', 'speed', 'loading'],
];

export function resolveLabels(labels: Partial<Labels> | undefined): BoardLabels {
  return { ...englishLabels, ...givenFields('labels', labels, NAMES, 'string') };
}

export function fill(label: string, values: Record<string, string | number>): string {
  return label.replace(/{(\w+)}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}

export function namePlayer(labels: BoardLabels, player: number): string {
  return fill(labels.player, { number: player + 1 });
}
