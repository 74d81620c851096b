import type { BaseStore } from './base-store';

/** Registers a board's root element with its store. Returns a cleanup function. */
export function registerBoard({ boards }: BaseStore, board: HTMLElement): () => void {
  boards.setState((all) => [...all, board], true);
  return () => boards.setState((all) => all.filter((other) => other !== board), true);
}

/** Focuses one of a game's boards: the one that contains `from`, or else the first. */
export function focusBoard({ boards }: BaseStore, from: Node | null = null): void {
  const all = boards.getState();
  (all.find((board) => board.contains(from)) ?? all[0])?.focus({ preventScroll: true });
}

/** Whether every board that shows a game is locked. */
export function areAllBoardsLocked({ boards }: BaseStore): boolean {
  const all = boards.getState();
  return all.length > 0 && all.every((board) => board.hasAttribute('data-locked'));
}
