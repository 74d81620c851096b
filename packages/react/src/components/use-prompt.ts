import { useSyncExternalStore } from 'react';
import { listen } from '../dom/listen';
import type { BoardLabels } from '../labels/labels';
import type { Overview } from '../store/overview';

function queryTouch(): MediaQueryList | undefined {
  return globalThis.matchMedia?.('(pointer:coarse)');
}

function watchTouch(onChange: () => void): () => void {
  return listen(queryTouch(), 'change', onChange);
}

/** What a ready board asks for, on this device. It is '' if there is nothing to ask of anyone. */
export function usePrompt(overview: Overview, hearsArrows: boolean, labels: BoardLabels): string {
  const isTouch = useSyncExternalStore(
    watchTouch,
    () => queryTouch()?.matches,
    () => false,
  );
  if (!overview.people.length || !overview.can.start) return '';
  if (isTouch) return labels.readyByTouch;
  return hearsArrows ? labels.ready : labels.readyByClick;
}
