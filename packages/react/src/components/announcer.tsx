import { useEffect, useRef, type ReactElement } from 'react';
import type { BoardLabels } from '../labels/labels';
import { describeChange, describeResumedGame } from '../speech/speech';
import type { GameStore } from '../store/game-store';
import { VISUALLY_HIDDEN } from './styling';

interface AnnouncerProps {
  store: GameStore;
  labels: BoardLabels;
  /** The text that tells the player how to start. */
  prompt: string;
}

function say(region: HTMLElement | null, line: string): void {
  if (!region || !line) return;
  // A screen reader doesn't repeat text that hasn't changed.
  region.textContent = region.textContent === line ? `${line}\u00a0` : line;
}

/** A live region for screen readers. Its text is set directly, without a React render. */
export function Announcer({ store, labels, prompt }: AnnouncerProps): ReactElement {
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!region.current!.textContent)
      say(region.current, describeResumedGame(store.getState(), labels));
    return store.subscribe((now, last) =>
      say(region.current, describeChange(now, last, labels, prompt)),
    );
  }, [store, labels, prompt]);

  return <div ref={region} role="status" aria-live="polite" style={VISUALLY_HIDDEN} />;
}
