import { selectTickMs } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { fullEngine } from '../twists/full-engine';
import { beginMiniature, stepMiniature, type Miniature, type Subject } from './miniature';

/** A mode or a twist in miniature. It is built when it is first seen, and plays only while it is. */
export function Preview(subject: Subject): ReactElement {
  const [miniature, setMiniature] = useState<Miniature>();
  const [isSeen, setSeen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  if (isSeen && !miniature) setMiniature(beginMiniature(subject));

  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setSeen(seen.at(-1)!.isIntersecting));
    observer.observe(root.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!isSeen || !miniature || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const step = (): void => setMiniature(stepMiniature(miniature));
    const timer = setTimeout(step, selectTickMs(miniature.state));
    return () => clearTimeout(timer);
  }, [isSeen, miniature]);

  return (
    <div ref={root} className="preview" aria-hidden>
      {miniature && (
        <SnakeView
          state={miniature.state}
          engine={fullEngine}
          // Many twists are seen at once, and a step is drawn once where a glide is drawn every frame.
          motion={subject.twist && 'step'}
        />
      )}
    </div>
  );
}
