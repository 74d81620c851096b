import { selectTickMs, type Engine, type GameState } from '@snake/core';
import { checkEngine, checkState } from '@snake/core/checks';
import { forwardRef, useCallback, type HTMLAttributes, type ReactElement } from 'react';
import { BOARD_LABEL } from '../labels/basic-english';
import { checkProps, INVALID_PROP } from '../props/check-props';
import { RootElement } from './root-element';
import { useAppearance, type AppearanceProps } from './use-appearance';
import { GameCanvas, type RenderSource } from './game-canvas';

/** The props of `<SnakeView>`. Those of a `div` go to its root. */
export interface SnakeViewProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** Any state. In smooth motion, the snakes glide when it is one tick after the last. */
  state: GameState;
  /** The engine that the state's added twists are in, for their looks. */
  engine?: Engine;
}

/**
 * Draws a state, and nothing else: no clock, input or score. Its children are laid over the canvas.
 *
 * @example
 * <SnakeView state={createGame({ preset: 'maze' })} aria-label="A maze" />
 */
export const SnakeView = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeViewProps>(
  function SnakeView(
    { state, engine, theme, motion, cellSize, unstyled, children, ...rest },
    ref,
  ): ReactElement {
    checkState(state, 'state', INVALID_PROP);
    checkProps({ engine }, { engine: checkEngine });
    const { preset, cols, rows } = state.options;
    const appearance = useAppearance(preset, { theme, motion, cellSize, unstyled });
    const source = useCallback<RenderSource>(
      (show) => show({ state, engine, tickMs: selectTickMs(state) }),
      [state, engine],
    );
    return (
      <RootElement
        // A screen reader can't reach what is inside an image.
        role={children ? 'group' : 'img'}
        aria-label={BOARD_LABEL}
        {...rest}
        ref={ref}
        data-snake-view=""
        appearance={appearance}
      >
        <GameCanvas cols={cols} rows={rows} appearance={appearance} source={source}>
          {children}
        </GameCanvas>
      </RootElement>
    );
  },
);
