import { selectTickMs } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { fullEngine } from '../twists/full-engine';
import {
  createPreviewGame,
  stepPreviewGame,
  type PreviewGame,
  type PreviewSubject,
} from './preview-game';

/** A small bot game that shows a mode or a twist. It is created and played only while visible. */
export function AnimatedPreview(subject: PreviewSubject): ReactElement {
  const [game, setGame] = useState<PreviewGame>();
  const [isVisible, setVisible] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  if (isVisible && !game) setGame(createPreviewGame(subject));

  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setVisible(seen.at(-1)!.isIntersecting));
    observer.observe(root.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!isVisible || !game || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const step = (): void => setGame(stepPreviewGame(game));
    const timer = setTimeout(step, selectTickMs(game.state));
    return () => clearTimeout(timer);
  }, [isVisible, game]);

  return (
    <div ref={root} className="preview" aria-hidden>
      {game && (
        <SnakeView
          state={game.state}
          engine={fullEngine}
          // Many twist previews are visible at once, and step motion draws once a tick, not every
          // frame.
          motion={subject.twist && 'step'}
        />
      )}
    </div>
  );
}
