import { checkEngine, ofType } from '@snake/core/checks';
import type { Engine, TwistName } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import {
  forwardRef,
  useCallback,
  useEffect,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { useStore } from 'zustand';
import { useDeepMemo } from '../hooks/use-deep-memo';
import { getKeyCode, hasModifierKey } from '../input/keyboard';
import { resolveLabels, type LabelOverrides } from '../labels/labels';
import { replayLabels } from '../labels/replay-english';
import { checkProps, perPlayer } from '../props/check-props';
import { createPlayback } from '../replay/playback';
import { interceptEvent } from './intercept-event';
import { RootElement } from './root-element';
import { useAppearance, type AppearanceProps } from './use-appearance';
import { ReplayScoreBar } from './replay-score-bar';
import { ReplayControls } from './replay-controls';
import { GameCanvas, type RenderSource } from './game-canvas';
import { checkClassNames, StylingContext, type SnakeClassNames } from './styling';

// They are defined here, so that a bundle without <SnakeReplay> leaves them out.
/** Space plays and pauses, except on a button or a select, which use Space themselves. */
function isPauseKey(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  return (
    getKeyCode(event) === 'Space' && !hasModifierKey(event) && !target.matches('button,select')
  );
}

/** The props of `<SnakeReplay>`. Those of a `div` go to its root. */
export interface SnakeReplayProps<Name extends string = TwistName>
  extends AppearanceProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** The game to show, from `getReplay`, `onGameOver` or `decodeReplay`. */
  replay: Replay<Name>;
  /** From `createEngine`, if the game has twists that aren't built in. */
  engine?: Engine;
  /** The name of each player. A player with `null` is called by number. */
  names?: readonly (string | null)[];
  /** The most work, in plain ticks, that playing the replay may take. `Infinity` is for one that you trust. By default, `replayLimits.maxWork`. */
  maxWork?: number;
  /** Plays as soon as it is shown. @default false */
  autoPlay?: boolean;
  /** Replaces any text that is shown or spoken. */
  labels?: LabelOverrides;
  /** A class for each kind of part. The row of controls is a `bar` too. */
  classNames?: SnakeClassNames;
}

/** Adds a signature for a replay with any twists. `ComponentProps` reads the inherited one. */
interface SnakeReplayComponent extends ForwardRefExoticComponent<
  SnakeReplayProps & RefAttributes<HTMLDivElement>
> {
  (props: SnakeReplayProps<string> & RefAttributes<HTMLDivElement>): ReactElement;
}

/**
 * Shows a recorded game, with play and pause, single steps, a scrubber and a choice of speed.
 *
 * @example
 * <SnakeReplay replay={decodeReplay(text)} autoPlay />
 */
export const SnakeReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeReplayProps>(
  function SnakeReplay(props, ref): ReactElement {
    const {
      replay,
      engine,
      names,
      maxWork,
      autoPlay = false,
      labels: givenLabels,
      ...others
    } = props;
    const { theme, motion, cellSize, unstyled, classNames, ...rest } = others;
    checkProps(props, {
      classNames: checkClassNames,
      autoPlay: ofType('boolean'),
      engine: checkEngine,
      maxWork: ofType('number'),
      names: perPlayer(ofType('string')),
    });
    // The engine isn't an input: an inline twist makes it new on every render.
    const playback = useDeepMemo(
      () => createPlayback(replay, engine, autoPlay, maxWork),
      [replay, autoPlay, maxWork],
    );
    useEffect(() => playback.connect(), [playback]);
    useEffect(() => playback.setEngine(engine), [playback, engine]);

    const { preset, cols, rows } = playback.getInitialState().state.options;
    const appearance = useAppearance(preset, { theme, motion, cellSize, unstyled });
    const activeEngine = useStore(playback, (current) => current.engine);
    const labels = useDeepMemo(
      () => ({ ...replayLabels, ...resolveLabels(givenLabels, activeEngine) }),
      [givenLabels, activeEngine],
    );
    const source = useCallback<RenderSource>(
      (show) => {
        show(playback.getState());
        return playback.subscribe(show);
      },
      [playback],
    );

    const spaceHandlers = interceptEvent(
      'onKeyDown',
      { host: rest, hasCustomChildren: false },
      {
        matches: isPauseKey,
        handle(event) {
          event.preventDefault();
          if (!event.repeat) playback.toggle();
          return true;
        },
      },
    );

    return (
      <RootElement
        role="group"
        aria-label={labels.replay}
        // A click focuses the root, so that Space works. Tab goes straight to the controls.
        tabIndex={-1}
        {...rest}
        {...spaceHandlers}
        ref={ref}
        data-snake-replay=""
        appearance={appearance}
      >
        <StylingContext.Provider value={{ unstyled, classNames }}>
          <ReplayScoreBar
            playback={playback}
            names={names}
            labels={labels}
            theme={appearance.theme}
          />
          <GameCanvas
            cols={cols}
            rows={rows}
            appearance={appearance}
            source={source}
            bars={2}
            className={classNames?.field}
          />
          <ReplayControls playback={playback} labels={labels} theme={appearance.theme} />
        </StylingContext.Provider>
      </RootElement>
    );
  },
) as SnakeReplayComponent;
