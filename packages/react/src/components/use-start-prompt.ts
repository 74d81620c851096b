import { useSyncExternalStore } from 'react';
import { listen } from '../dom/listen';
import type { BasicLabels } from '../labels/basic-english';
import type { BaseUiState } from '../store/ui-state';

function queryTouch(): MediaQueryList | undefined {
  return globalThis.matchMedia?.('(pointer:coarse)');
}

function watchTouch(onChange: () => void): () => void {
  return listen(queryTouch(), 'change', onChange);
}

/** The text that tells the player how to start on this device, or '' if nobody here can start. */
export function useStartPrompt(
  ui: BaseUiState,
  hasArrowKeys: boolean,
  labels: BasicLabels,
): string {
  const isTouch = useSyncExternalStore(
    watchTouch,
    () => queryTouch()?.matches,
    () => false,
  );
  if (!ui.humans.length || !ui.can.start) return '';
  if (isTouch) return labels.readyByTouch;
  return hasArrowKeys ? labels.ready : labels.readyByClick;
}
