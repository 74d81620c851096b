import { useEffect, useRef, type ReactElement } from 'react';
import type { BoardLabels } from '../labels/labels';
import { describeChange } from '../labels/speech';
import type { GameStore } from '../store/game-store';

interface AnnouncerProps {
  store: GameStore;
  labels: BoardLabels;
}

/** A live region. It is written to directly, so that speaking costs no React render. */
export function Announcer({ store, labels }: AnnouncerProps): ReactElement {
  const region = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      store.subscribe((now, last) => {
        const mayMatter = now.overview !== last.overview || now.overview.isTurnBased;
        const line = mayMatter && describeChange(now, last, labels);
        if (line && region.current) region.current.textContent = line;
      }),
    [store, labels],
  );
  return (
    <div
      ref={region}
      role="status"
      aria-live="polite"
      style={{ position: 'absolute', width: 1, height: 1, overflow: 'hidden', opacity: 0 }}
    />
  );
}
