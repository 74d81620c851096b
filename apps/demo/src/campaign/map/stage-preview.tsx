import { drawGame } from '@snake/react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Stage } from '../../stages/stage';
import { pinnedEngine } from '../../twists/full-engine';
import { useWorldTheme } from '../theme/world-theme';

/** The canvas's width in pixels: twice its largest CSS width, for high-density screens. */
const WIDTH = 400;

/** A picture of a stage's starting board, drawn when it first scrolls into view. */
export function StagePreview({ stage }: { stage: Stage }): ReactElement {
  const theme = useWorldTheme(stage.world);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const target = canvas.current!;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const state = pinnedEngine.createGame(stage.options);
      const cellSize = Math.round(WIDTH / Math.max(state.options.cols, state.options.rows));
      void drawGame(target, state, { theme, engine: pinnedEngine, cellSize });
    });
    observer.observe(target);
    return () => observer.disconnect();
  }, [stage, theme]);

  return (
    <span className="stage-preview" aria-hidden>
      <canvas ref={canvas} />
    </span>
  );
}
