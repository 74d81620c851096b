import { isSameDraft, type Draft } from '../draft/draft';

const MOST_STEPS = 200;

/** The drafts that undo and redo lead to, the nearest last. */
export interface History {
  past: readonly Draft[];
  future: readonly Draft[];
  /** What the last change was, if the next of its kind is to join it, as in typing. */
  run?: string;
  /** The draft as this tab left it. */
  present?: Draft;
}

export const NO_HISTORY: History = { past: [], future: [] };

export function remember(history: History, before: Draft, run?: string): History {
  if (run && run === history.run) return history;
  return { past: [...history.past, before].slice(-MOST_STEPS), future: [], run };
}

/** What another tab has done since is one more step, so that undo never takes back two at once. */
export function catchUp(history: History, now: Draft): History {
  const { present } = history;
  return !present || isSameDraft(present, now) ? history : remember(history, present);
}

export function stepBack({ past, future }: History, now: Draft): [History, Draft] | undefined {
  const draft = past.at(-1);
  return draft && [{ past: past.slice(0, -1), future: [...future, now] }, draft];
}

export function stepOn({ past, future }: History, now: Draft): [History, Draft] | undefined {
  const draft = future.at(-1);
  return draft && [{ past: [...past, now], future: future.slice(0, -1) }, draft];
}
