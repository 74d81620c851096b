import { selectTickMs, type Engine, type GameState } from '@snake/core';
import { forwardRef, useCallback, type HTMLAttributes, type ReactElement } from 'react';
import { BOARD_LABEL } from '../labels/english';
import { check } from '../props/checks';
import { frameStyle } from './frame-style';
import { useLook, type LookProps } from './look';
import { Stage, type Feed } from './stage';

/** The props of `<SnakeView>`. Those of a `div` go to its root. */
export interface SnakeViewProps
  extends LookProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Any state. In smooth motion, the snakes glide when it is one tick after the last. */
  state: GameState;
  /** The engine that the state's added twists are in, for their looks. */
  engine?: Engine;
}

/**
 * Draws a state, and nothing else: no clock, input or score.
 *
 * @example
 * <SnakeView state={createGame({ preset: 'maze' })} aria-label="A maze" />
 */
export const SnakeView = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeViewProps>(
  function SnakeView(
    { state, engine, theme, motion, cellSize, style, ...rest },
    ref,
  ): ReactElement {
    check('state', state ?? null, state?.options?.cols, 'a state from createGame or reduce');
    check('engine', engine, engine?.twists, 'an engine from createEngine');
    const { preset, cols, rows } = state.options;
    const look = useLook(preset, { theme, motion, cellSize });
    const feed = useCallback<Feed>(
      (show) => show({ state, engine, tickMs: selectTickMs(state) }),
      [state, engine],
    );
    return (
      <div
        role="img"
        aria-label={BOARD_LABEL}
        {...rest}
        ref={ref}
        data-snake-view=""
        style={{ ...frameStyle(look, rest.hidden), ...style }}
      >
        <Stage cols={cols} rows={rows} look={look} feed={feed} />
      </div>
    );
  },
);
