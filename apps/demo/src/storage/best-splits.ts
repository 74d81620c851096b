import type { GameState } from '@snake/core';
import { isPlayableLink } from '../links/link';
import { getElapsedMs } from '../rules/game-stats';
import { countReachedFoodMilestones, mergeSplits, type Splits } from '../rules/splits';
import { createPersistedStore } from './persisted-store';

/** The best time for each split, from any game. The key is the link to the rules, as for records. */
export const bestSplits = createPersistedStore<Record<string, Splits>>(
  'splits',
  (splits, link) =>
    isPlayableLink(link) &&
    Array.isArray(splits) &&
    splits.every((ms) => ms === null || (typeof ms === 'number' && ms > 0)),
);

/** Saves those of these times that are faster than the stored ones. */
export function saveBestSplits(link: string, splits: Splits): void {
  const stored = bestSplits.get()[link];
  const best = mergeSplits(stored, splits);
  if (`${best}` !== `${mergeSplits(stored)}`) bestSplits.set(link, best);
}

/** Saves the time of any milestone that was reached between two states, if it is the best. */
export function saveNewSplits(link: string, before: GameState, after: GameState): void {
  const [from, to] = [countReachedFoodMilestones(before), countReachedFoodMilestones(after)];
  if (to === from) return;
  saveBestSplits(
    link,
    Array.from({ length: to }, (_, index) => (index < from ? null : getElapsedMs(after))),
  );
}
