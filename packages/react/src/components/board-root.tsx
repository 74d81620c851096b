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
import { isBeingPlayed } from '../input/commands';
import { resolveLabels, type LabelOverrides } from '../labels/labels';
import { check, checkChoice } from '../props/checks';
import { addBoard } from '../store/boards';
import { storeOf, type SnakeGame } from '../store/controls';
import type { Stat } from '../themes/preset-looks';
import { Announcer } from './announcer';
import { BoardContext } from './board-context';
import { UNSELECTABLE } from './button';
import { frameStyle } from './frame-style';
import { useLook, type LookProps } from './look';
import { SnakeField } from './snake-field';
import { SnakeScoreBar } from './snake-score-bar';
import { SnakeScreen } from './snake-screen';
import { useInput, type InputProps } from './use-input';
import { usePrompt } from './use-prompt';
import { useSound } from './use-sound';

/** The props that a board takes whoever runs its game. */
export interface BoardProps extends LookProps, InputProps, HTMLAttributes<HTMLDivElement> {
  /** Plays sounds, from the first gesture on, and adds a mute button. @default false */
  sound?: boolean;
  /** Which of your figures the score bar shows. By default, the preset's. */
  stats?: readonly Stat[];
  /** Other words for any that are shown or spoken. */
  labels?: LabelOverrides;
  /** Parts to show in place of the usual score bar, field and screen. */
  children?: ReactNode;
}

interface BoardRootProps extends BoardProps {
  game: SnakeGame;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** The element that takes the focus and the input, and shares a game with the parts inside it. */
export function BoardRoot(props: BoardRootProps): ReactElement {
  const { game, rootRef, theme, motion, cellSize, keyboard, keys, gamepad, ...others } = props;
  const { sound, stats, labels: givenLabels, style, children, ...rest } = others;
  check('stats', stats, Array.isArray(stats), 'a list');
  stats?.forEach((stat) => checkChoice('a stat', stat, ['score', 'length', 'eaten', 'best']));

  const store = storeOf(game);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  useCommitEffect(() => addBoard(store, root.current!), [store]);

  const overview = useStore(store, (snapshot) => snapshot.overview);
  const { status, options } = overview;
  const look = useLook(options.preset, { theme, motion, cellSize });
  const engine = useStore(store, (snapshot) => snapshot.engine);
  const labels = useDerived(resolveLabels, givenLabels, engine);
  const { mute, wake } = useSound(store, sound);

  const hasOwnParts = children !== undefined && children !== null;
  const input = { store, root, host: rest, hasOwnParts };
  const { handlers, hearsArrows } = useInput(input, overview, { keyboard, keys, gamepad }, wake);
  const prompt = usePrompt(overview, hearsArrows, labels);
  const descriptions: Partial<Record<Status, string>> = { ready: prompt, paused: labels.paused };

  return (
    <div
      // This role has screen readers pass the arrow keys on.
      role="application"
      aria-label={labels.board}
      aria-description={descriptions[status] || undefined}
      tabIndex={0}
      {...rest}
      {...handlers}
      ref={root}
      data-snake-board=""
      data-status={status}
      style={{
        ...frameStyle(look, rest.hidden),
        outline: 'revert',
        outlineOffset: 2,
        ...(hasOwnParts ? undefined : UNSELECTABLE),
        WebkitTapHighlightColor: '#0000',
        touchAction: isBeingPlayed(overview) ? 'none' : 'auto',
        ...style,
      }}
    >
      <BoardContext.Provider value={{ ...overview, store, look, labels, prompt, stats, mute }}>
        {children ?? (
          <>
            <SnakeScoreBar />
            <SnakeField>
              <SnakeScreen />
            </SnakeField>
          </>
        )}
      </BoardContext.Provider>
      <Announcer store={store} labels={labels} prompt={prompt} />
    </div>
  );
}
