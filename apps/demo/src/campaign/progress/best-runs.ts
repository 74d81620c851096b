import { useMemo } from 'react';
import type { Stage } from '../../stages/stage';
import { STAGES } from '../../stages/stages';
import { createPersistedStore } from '../../storage/persisted-store';
import { compareRuns, evaluateRunText, type StageRun } from './stage-run';

/** The best run of each stage that has been finished. */
type BestRuns = ReadonlyMap<Stage, StageRun>;

function isValidRun(text: unknown, number: string): boolean {
  if (typeof text !== 'string' || !/^[1-9]\d*$/.test(number)) return false;
  const stage = STAGES[Number(number) - 1];
  // A later release may have more stages, so runs of unknown stages are kept.
  return !stage || !!evaluateRunText(stage, text)?.finished;
}

/** Maps a stage's number to the text of its best replay. Stars are computed, not stored. */
export const storedRuns = createPersistedStore<Record<number, string>>('campaign', isValidRun);

function toRuns(entries: Partial<Record<number, string>>): BestRuns {
  const finished = STAGES.filter(({ number }) => entries[number]);
  return new Map(finished.map((stage) => [stage, evaluateRunText(stage, entries[stage.number]!)!]));
}

export function getBestRuns(): BestRuns {
  return toRuns(storedRuns.get());
}

export function useBestRuns(): BestRuns {
  const entries = storedRuns.useEntries();
  return useMemo(() => toRuns(entries), [entries]);
}

/** Saves a run if it finishes its stage and beats the best run. Returns whether it was saved. */
export function saveIfBestRun(stage: Stage, text: string): boolean {
  const run = evaluateRunText(stage, text);
  const best = getBestRuns().get(stage);
  if (!run?.finished || (best && compareRuns(stage, run, best) !== 'won')) return false;
  storedRuns.set(stage.number, text);
  return true;
}
