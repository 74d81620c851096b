import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { useDerived } from '../hooks/use-derived';
import { resolveLabels, type Labels } from '../labels/labels';
import { check, checkChoice, checkType } from '../props/checks';
import { attachSound } from '../sound/sound';
import { addBoard } from '../store/connect';
import { storeOf, type SnakeGame } from '../store/controls';
import type { Stat } from '../themes/preset-looks';
import { Announcer } from './announcer';
import { BoardContext } from './board-context';
import { frameStyle } from './frame-style';
import { useLook, type LookProps } from './look';
import { SnakeField } from './snake-field';
import { SnakeScoreBar } from './snake-score-bar';
import { SnakeScreen } from './snake-screen';
import { useInput, type InputProps } from './use-input';

/** The props that a board takes whoever runs its game. */
export interface BoardProps extends LookProps, InputProps, HTMLAttributes<HTMLDivElement> {
  /** Plays sounds, from the first gesture on, and adds a mute button. @default false */
  sound?: boolean;
  /** Which of player 0's figures the score bar shows. By default, the preset's. */
  stats?: readonly Stat[];
  /** Other words for any that are shown or spoken. */
  labels?: Partial<Labels>;
  /** Parts to show in place of the usual score bar, field and screen. */
  children?: ReactNode;
}

interface BoardRootProps extends BoardProps {
  game: SnakeGame;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** The element that takes the focus and the input, and shares a game with the parts inside it. */
export function BoardRoot(props: BoardRootProps): ReactElement {
  const { game, rootRef, theme, motion, cellSize, keyboard, keys, sound, stats, ...others } = props;
  const { labels: givenLabels, style, children, ...rest } = others;
  checkType('sound', sound, 'boolean');
  check('stats', stats, Array.isArray(stats), 'a list');
  stats?.forEach((stat) => checkChoice('a stat', stat, ['score', 'length', 'eaten', 'best']));

  const store = storeOf(game);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  useEffect(() => addBoard(store, root.current!), [store]);

  const overview = useStore(store, (snapshot) => snapshot.overview);
  const { state, people } = overview;
  const look = useLook(state.options.preset, { theme, motion, cellSize });
  const labels = useDerived(resolveLabels, givenLabels);
  const handlers = useInput(game, people, root, { keyboard, keys }, rest);

  const [isMuted, setMuted] = useState(false);
  useEffect(() => (sound && !isMuted ? attachSound(store) : undefined), [store, sound, isMuted]);
  const mute = sound ? { isMuted, toggle: () => setMuted(!isMuted) } : undefined;

  return (
    <div
      // This role has screen readers pass the arrow keys on.
      role="application"
      aria-label={labels.board}
      aria-description={people.length && state.status === 'ready' ? labels.ready : undefined}
      tabIndex={0}
      {...rest}
      {...handlers}
      ref={root}
      data-snake-board=""
      data-status={state.status}
      style={{
        ...frameStyle(look, rest.hidden),
        outline: 'revert',
        outlineOffset: 2,
        userSelect: 'none',
        WebkitUserSelect: 'none',
        WebkitTapHighlightColor: '#0000',
        touchAction: people.length && state.status === 'playing' ? 'none' : 'auto',
        ...style,
      }}
    >
      <BoardContext.Provider value={{ ...overview, game, look, labels, stats, mute }}>
        {children ?? (
          <>
            <SnakeScoreBar />
            <SnakeField>
              <SnakeScreen />
            </SnakeField>
          </>
        )}
      </BoardContext.Provider>
      <Announcer store={store} labels={labels} />
    </div>
  );
}
