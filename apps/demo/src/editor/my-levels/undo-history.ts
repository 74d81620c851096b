import { isSameDraft, type Draft } from '../draft/draft';

const MAX_UNDO_STEPS = 200;

/** The drafts that undo and redo lead to, the nearest last. */
export interface UndoHistory {
  past: readonly Draft[];
  future: readonly Draft[];
  /** What the last change was, if the next of its kind is to join it, as in typing. */
  mergeKey?: string;
  /** The draft as this tab left it. */
  present?: Draft;
}

export const EMPTY_HISTORY: UndoHistory = { past: [], future: [] };

export function pushUndoStep(history: UndoHistory, before: Draft, mergeKey?: string): UndoHistory {
  if (mergeKey && mergeKey === history.mergeKey) return history;
  return { past: [...history.past, before].slice(-MAX_UNDO_STEPS), future: [], mergeKey };
}

/** What another tab has done since is one more step, so that undo never takes back two at once. */
export function recordOtherTabsEdit(history: UndoHistory, now: Draft): UndoHistory {
  const { present } = history;
  return !present || isSameDraft(present, now) ? history : pushUndoStep(history, present);
}

export function undoStep(
  { past, future }: UndoHistory,
  now: Draft,
): [UndoHistory, Draft] | undefined {
  const draft = past.at(-1);
  return draft && [{ past: past.slice(0, -1), future: [...future, now] }, draft];
}

export function redoStep(
  { past, future }: UndoHistory,
  now: Draft,
): [UndoHistory, Draft] | undefined {
  const draft = future.at(-1);
  return draft && [{ past: [...past, now], future: future.slice(0, -1) }, draft];
}
