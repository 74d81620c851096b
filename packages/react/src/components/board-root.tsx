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
import { useCommitEffect } from '../hooks/use-commit-effect';
import { useDerived } from '../hooks/use-derived';
import { resolveLabels, type LabelOverrides } from '../labels/labels';
import { check, checkChoice, checkType } from '../props/checks';
import { addBoard } from '../store/boards';
import { storeOf, type SnakeGame } from '../store/controls';
import { isBeingPlayed, NO_OFFERS } from '../store/overview';
import { BOARD_STATS, type BoardStat } from '../themes/preset-looks';
import { Announcer } from './announcer';
import { BoardContext } from './board-context';
import { UNSELECTABLE } from './button';
import { Frame } from './frame';
import { useLook, type LookProps } from './look';
import { SnakeField } from './snake-field';
import { SnakeScoreBar } from './snake-score-bar';
import { SnakeScreen } from './snake-screen';
import { checkClassNames, StylingContext, type SnakeClassNames } from './styling';
import { useBar } from './use-bar';
import { useInput, type InputProps } from './use-input';
import { usePrompt } from './use-prompt';
import { useSound } from './use-sound';

/** The props that a board takes whoever runs its game. */
export interface BoardProps extends LookProps, InputProps, HTMLAttributes<HTMLDivElement> {
  /** Plays sounds, from the first gesture on, and adds a mute button. @default false */
  sound?: boolean;
  /** Which of your figures the score bar shows. By default the preset's, and any lives and time limit. */
  stats?: readonly BoardStat[];
  /** A class for each kind of part. Our own styles outrank them, unless it is `unstyled`. */
  classNames?: SnakeClassNames;
  /** Other words for any that are shown or spoken. */
  labels?: LabelOverrides;
  /** Parts to show in place of the usual score bar, field and screen. */
  children?: ReactNode;
}

interface BoardRootProps extends BoardProps {
  game: SnakeGame;
  rootRef: ForwardedRef<HTMLDivElement>;
}

function usualParts(): ReactElement {
  return (
    <>
      <SnakeScoreBar />
      <SnakeField>
        <SnakeScreen />
      </SnakeField>
    </>
  );
}

/** The element that takes the focus and the input, and shares a game with the parts inside it. */
export function BoardRoot(props: BoardRootProps): ReactElement {
  const { game, rootRef, theme, motion, cellSize, unstyled, classNames, ...others } = props;
  const { keyboard, keys, gamepad, locked = false, sound, stats, ...remaining } = others;
  const { labels: givenLabels, style, children, ...rest } = remaining;
  check('stats', stats, Array.isArray(stats), 'a list');
  stats?.forEach((stat) => checkChoice('a stat', stat, BOARD_STATS));
  checkType('locked', locked, 'boolean');
  checkClassNames(classNames);

  const store = storeOf(game);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  useCommitEffect(() => addBoard(store, root.current!), [store]);

  const surveyed = useStore(store, (snapshot) => snapshot.overview);
  const overview = locked ? { ...surveyed, can: NO_OFFERS } : surveyed;
  const { status, options } = overview;
  const look = useLook(options.preset, { theme, motion, cellSize, unstyled });
  const engine = useStore(store, (snapshot) => snapshot.engine);
  const labels = useDerived(resolveLabels, givenLabels, engine);
  const { mute, wake } = useSound(store, sound);

  const hasOwnParts = children !== undefined && children !== null;
  const input = { store, root, host: rest, hasOwnParts };
  const inputProps = { keyboard, keys, gamepad, locked };
  const { handlers, hearsArrows } = useInput(input, overview, inputProps, wake);
  const prompt = usePrompt(overview, hearsArrows, labels);
  const descriptions: Partial<Record<Status, string>> = { ready: prompt, paused: labels.paused };
  const parts = children ?? usualParts();
  const bar = useBar(parts);
  const board = { ...overview, ...bar, store, look, labels, prompt, stats, mute, locked };

  return (
    <Frame
      // This role has screen readers pass the arrow keys on.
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
      look={look}
      style={{
        ...(!unstyled && { outline: 'revert', outlineOffset: 2, WebkitTapHighlightColor: '#0000' }),
        ...(hasOwnParts ? undefined : UNSELECTABLE),
        touchAction: isBeingPlayed(overview) && !locked ? 'none' : 'auto',
        ...style,
      }}
    >
      <StylingContext.Provider value={{ unstyled, classNames }}>
        <BoardContext.Provider value={board}>{parts}</BoardContext.Provider>
      </StylingContext.Provider>
      <Announcer store={store} labels={labels} prompt={prompt} />
    </Frame>
  );
}
