import { useEffect, useRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { frameWidth } from '../draw/finish';
import { createRenderer, type Renderer } from '../draw/renderer';
import type { Shot } from '../draw/scene';
import { cssColor } from '../themes/theme';
import { GridContext } from './grid-context';
import type { Appearance } from './use-appearance';

/** The width in a container that takes its size from its content. */
const NATURAL_WIDTH = 480;
const BAR_HEIGHT = 44;
/** What a page is likely to have round a board with a bar. One without may be meant to fill it. */
const PAGE_MARGINS = 16;

/** Calls `show` with the shot now and with each later one, and returns its undo. */
export type RenderSource = (show: (shot: Shot) => void) => (() => void) | void;

interface GameCanvasProps extends ComponentPropsWithoutRef<'div'> {
  cols: number;
  rows: number;
  appearance: Appearance;
  /** How many bars to leave room for in the window. */
  bars?: number;
  source: RenderSource;
}

/**
 * A canvas with square cells, as large as fits, and its children laid over it. CSS alone sizes it,
 * so a server's markup already takes up the right room.
 */
export function GameCanvas(props: GameCanvasProps): ReactElement {
  const { cols, rows, appearance, bars = 0, source, style, children, ...rest } = props;
  const { theme, motion, cellSize, unstyled } = appearance;
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>(undefined);

  useEffect(() => {
    renderer.current = createRenderer(canvas.current!, theme, motion);
    return renderer.current?.destroy;
  }, [theme, motion]);
  // A new renderer needs the shot again.
  useEffect(() => renderer.current && source(renderer.current.show), [source, theme, motion]);

  const across = cols + 2 * frameWidth(theme);
  const down = rows + 2 * frameWidth(theme);
  const aspectRatio = `${across}/${down}`;
  const cell = `min(100cqw/${across},100cqh/${down})`;
  const reserved = bars ? bars * BAR_HEIGHT + PAGE_MARGINS : 0;
  return (
    <div
      {...rest}
      style={{
        display: 'grid',
        // Such a track takes its content's natural width, but can shrink below it.
        gridTemplate: 'minmax(0,1fr)/minmax(0,1fr)',
        aspectRatio,
        width: cellSize ? across * cellSize : '100%',
        minHeight: 0,
        margin: unstyled ? undefined : '0 auto',
        background: theme.frame && !unstyled ? cssColor(theme, 'frame') : undefined,
        flex: cellSize ? 'none' : 'auto',
        // Nobody can play on a board that is taller than the window.
        maxHeight: cellSize ? 'none' : `calc(100svh - ${reserved}px)`,
        ...style,
      }}
    >
      <div
        style={{
          position: 'relative',
          isolation: 'isolate',
          containerType: 'size',
          containIntrinsicWidth: `${NATURAL_WIDTH}px`,
        }}
      >
        <canvas
          ref={canvas}
          aria-hidden
          dir="ltr"
          style={{
            position: 'absolute',
            inset: 0,
            // Below any <SnakeLayer>.
            zIndex: -2,
            margin: 'auto',
            width: `min(100cqw,100cqh*${aspectRatio})`,
            height: `min(100cqh,100cqw*${down}/${across})`,
          }}
        />
        <GridContext.Provider value={{ cols, rows, cell }}>{children}</GridContext.Provider>
      </div>
    </div>
  );
}
