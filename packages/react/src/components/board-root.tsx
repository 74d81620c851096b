import { listOf, ofType, oneOf } from '@snake/core/checks';
import type { Status } from '@snake/core';
import {
  useImperativeHandle,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';
import { useDeepMemo } from '../hooks/use-deep-memo';
import { resolveLabels, type LabelOverrides } from '../labels/labels';
import { checkProps } from '../props/check-props';
import { registerBoard } from '../store/board-elements';
import { storeOf, type SnakeGame } from '../store/controls';
import { isBeingPlayed, NO_ACTIONS } from '../store/ui-state';
import { STATS, type Stat } from '../themes/preset-defaults';
import { Announcer } from './announcer';
import { BoardContext } from './board-context';
import { UNSELECTABLE } from './button';
import { RootElement } from './root-element';
import { useAppearance, type AppearanceProps } from './use-appearance';
import { SnakeField } from './snake-field';
import { SnakeScoreBar } from './snake-score-bar';
import { SnakeScreen } from './snake-screen';
import { checkClassNames, StylingContext, type SnakeClassNames } from './styling';
import { useHasScoreBar } from './use-has-score-bar';
import { useInput, type InputProps } from './use-input';
import { useStartPrompt } from './use-start-prompt';
import { useSound, type SoundProps } from './use-sound';

/** The props of `<SnakeBoard>` that aren't options of its game. */
export interface BoardProps
  extends AppearanceProps, InputProps, SoundProps, HTMLAttributes<HTMLDivElement> {
  /** Covers the container, and chooses `cols` and `rows` for cells of about `cellSize`, or 32 px. @default false */
  fill?: boolean;
  /**
   * What the score bar shows. By default, the preset's stats, plus lives and time if the rules have
   * them.
   */
  stats?: readonly Stat[];
  /**
   * A class for each kind of part. The board's inline styles override them, unless it is
   * `unstyled`.
   */
  classNames?: SnakeClassNames;
  /** Replaces any text that is shown or spoken. */
  labels?: LabelOverrides;
  /** Parts to show in place of the usual score bar, field and screen. */
  children?: ReactNode;
}

interface BoardRootProps extends BoardProps {
  game: SnakeGame;
  rootRef: ForwardedRef<HTMLDivElement>;
}

function defaultParts(): ReactElement {
  return (
    <>
      <SnakeScoreBar />
      <SnakeField>
        <SnakeScreen />
      </SnakeField>
    </>
  );
}

/** The root of a `<SnakeBoard>`. It takes the focus and the input, and provides the context. */
export function BoardRoot(props: BoardRootProps): ReactElement {
  // The hooks below read their own props. All are taken out here, so that none reaches the `div`.
  const { game, rootRef, theme, motion, cellSize, unstyled, classNames, ...others } = props;
  const {
    keyboard,
    keys,
    gamepad,
    locked = false,
    sound,
    muted,
    onMutedChange,
    stats,
    ...remaining
  } = others;
  const { labels: givenLabels, fill, style, children, ...rest } = remaining;
  checkProps(props, {
    stats: listOf(oneOf(STATS), 0, STATS.length),
    locked: ofType('boolean'),
    fill: ofType('boolean'),
    classNames: checkClassNames,
  });

  const store = storeOf(game);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  useIsomorphicLayoutEffect(() => registerBoard(store, root.current!), [store]);

  const storedUi = useStore(store, (storeState) => storeState.ui);
  const ui = locked ? { ...storedUi, can: NO_ACTIONS } : storedUi;
  const { status, options } = ui;
  const appearance = {
    ...useAppearance(options.preset, props),
    fill,
  };
  const engine = useStore(store, (storeState) => storeState.engine);
  const labels = useDeepMemo(() => resolveLabels(givenLabels, engine), [givenLabels, engine]);
  const { mute, unlockAudio } = useSound(store, props);

  const hasCustomChildren = children !== undefined && children !== null;
  const input = { store, root, host: rest, hasCustomChildren };
  const { handlers, hasArrowKeys } = useInput(input, ui, props, unlockAudio);
  const prompt = useStartPrompt(ui, hasArrowKeys, labels);
  const descriptions: Partial<Record<Status, string>> = { ready: prompt, paused: labels.paused };
  const parts = children ?? defaultParts();
  const bar = useHasScoreBar(parts);
  const board = { ...ui, ...bar, store, appearance, labels, prompt, stats, mute, locked };

  return (
    <RootElement
      // With this role, screen readers pass the arrow keys to the page.
      role="application"
      aria-label={labels.board}
      aria-description={descriptions[status] || undefined}
      tabIndex={locked ? -1 : 0}
      {...rest}
      {...handlers}
      ref={root}
      data-snake-board=""
      data-status={status}
      data-locked={locked ? '' : undefined}
      appearance={appearance}
      style={{
        ...(!unstyled && { outline: 'revert', outlineOffset: 2, WebkitTapHighlightColor: '#0000' }),
        ...(hasCustomChildren ? undefined : UNSELECTABLE),
        touchAction: isBeingPlayed(ui) && !locked ? 'none' : 'auto',
        ...style,
      }}
    >
      <StylingContext.Provider value={{ unstyled, classNames }}>
        <BoardContext.Provider value={board}>{parts}</BoardContext.Provider>
      </StylingContext.Provider>
      <Announcer store={store} labels={labels} prompt={prompt} />
    </RootElement>
  );
}
