import { throwError, throwInvalid } from '@snake/core/checks';
import { forwardRef, useContext, type HTMLAttributes, type ReactElement } from 'react';
import { INVALID_PROP } from '../props/check-props';
import { GridContext, type GridGeometry } from './grid-context';

function useGrid(part: string): GridGeometry {
  return (
    useContext(GridContext) ??
    throwError(
      INVALID_PROP,
      'outside-field',
      `<${part}> must be inside a <SnakeField> or a <SnakeView>`,
      { part },
    )
  );
}

/**
 * A box exactly over the playable cells of a `<SnakeField>` or a `<SnakeView>`, at any size.
 *
 * @example
 * <SnakeField>
 *   <SnakeLayer style={{ display: 'grid', placeItems: 'center' }}>Level 2</SnakeLayer>
 * </SnakeField>
 */
export const SnakeLayer = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  HTMLAttributes<HTMLDivElement>
>(function SnakeLayer({ style, children, ...rest }, ref): ReactElement {
  const grid = useGrid('SnakeLayer');
  const { cols, rows, cell, isInLayer } = grid;
  const inset = `calc(50% - ${rows / 2}*${cell}) calc(50% - ${cols / 2}*${cell})`;
  return (
    <div
      {...rest}
      ref={ref}
      data-snake-layer=""
      // Above the canvas, and below `<SnakeScreen>`, whose button must stay clickable.
      style={{ position: 'absolute', inset: isInLayer ? 0 : inset, zIndex: -1, ...style }}
    >
      <GridContext.Provider value={{ ...grid, isInLayer: true }}>{children}</GridContext.Provider>
    </div>
  );
});

/** The props of `<SnakeCell>`. Those of a `div` go to its box. */
export interface SnakeCellProps extends HTMLAttributes<HTMLDivElement> {
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/**
 * A box exactly over one cell, inside a `<SnakeLayer>` or in place of one. Its children can size
 * themselves by it: `100cqw` is one cell.
 *
 * @example
 * <SnakeView state={state}>
 *   <SnakeCell x={3} y={2} style={{ outline: '2px solid gold' }} />
 * </SnakeView>
 */
export const SnakeCell = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeCellProps>(
  function SnakeCell({ x, y, style, ...rest }, ref): ReactElement {
    const { cols, rows, cell, isInLayer } = useGrid('SnakeCell');
    if (!Number.isFinite(x)) throwInvalid('x', 'a number', x, INVALID_PROP);
    if (!Number.isFinite(y)) throwInvalid('y', 'a number', y, INVALID_PROP);
    // The host may make its layer a CSS container, which changes the container units in `cell`.
    const width = isInLayer ? `100%/${cols}` : cell;
    const height = isInLayer ? `100%/${rows}` : cell;
    return (
      <div
        {...rest}
        ref={ref}
        data-snake-cell=""
        style={{
          position: 'absolute',
          left: `calc(50% + ${x - cols / 2}*${width})`,
          top: `calc(50% + ${y - rows / 2}*${height})`,
          width: `calc(${width})`,
          height: `calc(${height})`,
          boxSizing: 'border-box',
          containerType: 'size',
          ...style,
        }}
      />
    );
  },
);
