import { isSameDraft, type Draft } from '../draft/draft';

const MAX_UNDO_STEPS = 200;

/** The undo and redo stacks of one level. The next draft to restore is at the end of each. */
export interface UndoHistory {
  past: readonly Draft[];
  future: readonly Draft[];
  /**
   * The last edit's key. The next edit joins the same undo step if it has this key, as typing does.
   */
  mergeKey?: string;
  /**
   * The draft after this tab's last edit. A different stored draft means that another tab edited
   * it.
   */
  present?: Draft;
}

export const EMPTY_HISTORY: UndoHistory = { past: [], future: [] };

export function pushUndoStep(history: UndoHistory, before: Draft, mergeKey?: string): UndoHistory {
  if (mergeKey && mergeKey === history.mergeKey) return history;
  return { past: [...history.past, before].slice(-MAX_UNDO_STEPS), future: [], mergeKey };
}

/**
 * Adds another tab's edits as their own undo step, so that one undo doesn't revert both tabs' work.
 */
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
