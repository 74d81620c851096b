import {
  useEffect,
  useRef,
  type ComponentPropsWithoutRef,
  type CSSProperties,
  type Ref,
  type ReactElement,
} from 'react';
import { borderWidth } from '../draw/paint-settings';
import { createRenderer, type Renderer } from '../draw/renderer';
import type { RenderInput } from '../draw/scene';
import { cssColor } from '../themes/theme';
import { GridContext } from './grid-context';
import type { Appearance } from './use-appearance';

/** The width in a container that takes its size from its content. */
const NATURAL_WIDTH = 480;
/** With `fill`, the height in a container that has none of its own. */
const NATURAL_FILL_HEIGHT = 240;
const BAR_HEIGHT = 44;
/** An allowance for the page's margins. A board without a score bar may fill the whole window. */
const PAGE_MARGINS = 16;

/** Calls its listener with what to draw, now and after each change. Returns a cleanup function. */
export type RenderSource = (show: (shot: RenderInput) => void) => (() => void) | void;

interface GameCanvasProps extends ComponentPropsWithoutRef<'div'> {
  cols: number;
  rows: number;
  appearance: Appearance;
  /** How many bars of scores or controls must fit in the window with the canvas. */
  bars?: number;
  source: RenderSource;
  boxRef?: Ref<HTMLDivElement>;
}

function getBoxSize(
  { cellSize, fill }: Appearance,
  across: number,
  down: number,
  bars: number,
): CSSProperties {
  // With `fill` the grid depends on the box's size, so the box's size must not depend on the grid.
  if (fill) return { width: '100%', height: NATURAL_FILL_HEIGHT, flex: 'auto' };
  const aspectRatio = `${across}/${down}`;
  if (cellSize) return { aspectRatio, width: across * cellSize, flex: 'none', maxHeight: 'none' };
  // Nobody can play on a board that is taller than the window.
  const reserved = bars ? bars * BAR_HEIGHT + PAGE_MARGINS : 0;
  return { aspectRatio, width: '100%', flex: 'auto', maxHeight: `calc(100svh - ${reserved}px)` };
}

/**
 * The canvas, as large as fits with square cells, with the children on top of it. Only CSS sizes
 * it, so server-rendered markup already has the right size.
 */
export function GameCanvas(props: GameCanvasProps): ReactElement {
  const { cols, rows, appearance, bars = 0, source, boxRef, style, children, ...rest } = props;
  const { theme, motion, unstyled } = appearance;
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>(undefined);

  useEffect(() => {
    renderer.current = createRenderer(canvas.current!, theme, motion);
    return renderer.current?.destroy;
  }, [theme, motion]);
  // A new renderer has to be given the game again.
  useEffect(() => renderer.current && source(renderer.current.show), [source, theme, motion]);

  const across = cols + 2 * borderWidth(theme);
  const down = rows + 2 * borderWidth(theme);
  const cell = `min(100cqw/${across},100cqh/${down})`;
  return (
    <div
      {...rest}
      ref={boxRef}
      style={{
        display: 'grid',
        // A `minmax(0,1fr)` track takes its content's natural size, but can shrink below it.
        gridTemplate: 'minmax(0,1fr)/minmax(0,1fr)',
        ...getBoxSize(appearance, across, down, bars),
        minHeight: 0,
        margin: unstyled ? undefined : '0 auto',
        background: theme.frame && !unstyled ? cssColor(theme, 'frame') : undefined,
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
            width: `min(100cqw,100cqh*${across}/${down})`,
            height: `min(100cqh,100cqw*${down}/${across})`,
          }}
        />
        <GridContext.Provider value={{ cols, rows, canvasCols: across, cell }}>
          {children}
        </GridContext.Provider>
      </div>
    </div>
  );
}
