import type { CSSProperties, HTMLAttributes, ReactElement, ReactNode, RefObject } from 'react';
import { useIsInContentSizedBox } from '../components/use-is-in-content-sized-box';
import { tint } from './mini-renderer';
import { BAR_HEIGHT } from './mini-score-bar';

/** The width in a container that takes its size from its content. */
const NATURAL_WIDTH = 480;
/** An allowance for the page's margins. Nobody can play on a board that is taller than the window. */
const PAGE_MARGINS = 20;

const ROOT_STYLE: CSSProperties = {
  position: 'relative',
  boxSizing: 'border-box',
  width: '100%',
  minWidth: 0,
  overflow: 'hidden',
  font: '600 15px/1.25 var(--snake-font,system-ui,sans-serif)',
  letterSpacing: 0,
  textAlign: 'start',
  textIndent: 0,
  textShadow: 'none',
  textTransform: 'none',
  whiteSpace: 'normal',
  overflowWrap: 'anywhere',
  outline: 'revert',
  outlineOffset: 2,
  userSelect: 'none',
  WebkitUserSelect: 'none',
  WebkitTapHighlightColor: '#0000',
};

interface MiniLayoutProps extends HTMLAttributes<HTMLDivElement> {
  rootRef: RefObject<HTMLDivElement | null>;
  canvasRef: RefObject<HTMLCanvasElement | null>;
  cols: number;
  rows: number;
  /** Whether the snake passes through the edges, which are then dashed. */
  wrap: boolean;
  bar: ReactNode;
}

/**
 * The board's root, with a bar above a canvas that has square cells. The children lie on the canvas.
 * Only CSS sizes it, so server-rendered markup already has the right size.
 *
 * The root sets no `display`, so that a class can hide it. An empty box gives it its natural size,
 * and the content is laid over that box, so the content shrinks when the root's height is limited.
 */
export function MiniLayout(props: MiniLayoutProps): ReactElement {
  const { rootRef, canvasRef, cols, rows, wrap, bar, style, children, ...rest } = props;
  const maxHeight = useIsInContentSizedBox(rootRef) ? 'none' : '100%';
  const aspectRatio = `${cols}/${rows}`;
  const width = `min(100cqw,(100cqh - ${BAR_HEIGHT}px)*${aspectRatio})`;
  return (
    <div {...rest} ref={rootRef} style={{ ...ROOT_STYLE, maxHeight, ...style }}>
      <div
        style={{
          display: 'grid',
          // This track takes its content's natural width, but can shrink below it.
          grid: 'auto/minmax(0,1fr)',
          aspectRatio,
          width: '100%',
          maxHeight: `calc(100svh - ${BAR_HEIGHT + PAGE_MARGINS}px)`,
          marginTop: BAR_HEIGHT,
        }}
      >
        <div style={{ contain: 'size', containIntrinsicWidth: `${NATURAL_WIDTH}px` }} />
      </div>
      <div style={{ position: 'absolute', inset: 0, padding: 'inherit', containerType: 'size' }}>
        <div
          style={{
            width,
            margin: 'auto',
            background: 'var(--snake-panel)',
            color: 'var(--snake-text,currentColor)',
          }}
        >
          {bar}
          <div
            data-snake-field=""
            style={{ position: 'relative', aspectRatio, containerType: 'size' }}
          >
            <canvas
              ref={canvasRef}
              aria-hidden
              style={{
                position: 'absolute',
                inset: 0,
                width: '100%',
                height: '100%',
                background: `var(--snake-background,${tint(6)})`,
                outline: `2px ${wrap ? 'dashed' : 'solid'} var(--snake-frame,${tint(40)})`,
                outlineOffset: -2,
              }}
            />
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}
