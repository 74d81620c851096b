import {
  useEffect,
  useImperativeHandle,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { useStore } from 'zustand';
import { VISUALLY_HIDDEN } from '../components/styling';
import { useKeyboardInput } from '../components/use-keyboard-input';
import { usePointerInput } from '../components/use-pointer-input';
import { useStartPrompt } from '../components/use-start-prompt';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';
import { ARROW_KEYS, WASD_KEYS, type Command, type Keymap } from '../input/key-bindings';
import { registerBoard } from '../store/board-elements';
import { describeGame } from './describe-game';
import { MiniLayout } from './mini-layout';
import { resolveBasicLabels, type SnakeBoardProps } from './mini-props';
import { startRenderer } from './mini-renderer';
import { MiniScoreBar } from './mini-score-bar';
import { MiniScreen } from './mini-screen';
import type { MiniStore } from './mini-store';

/** A single player's default keys. `createKeymap` gives the same, but also checks custom keys. */
function createDefaultKeymap(): Keymap {
  const bindings = [ARROW_KEYS, WASD_KEYS].flatMap(Object.entries) as [Command, [string]][];
  return new Map(bindings.map(([command, [code]]) => [code, { command, player: 0 }]));
}

const KEYMAP = /* @__PURE__ */ createDefaultKeymap();

interface MiniRootProps
  extends Pick<SnakeBoardProps, 'keyboard' | 'labels'>, HTMLAttributes<HTMLDivElement> {
  store: MiniStore;
  rootRef?: ForwardedRef<HTMLDivElement>;
}

/** Shows a store's game, and takes the focus and the input. */
export function MiniRoot(props: MiniRootProps): ReactElement {
  const { store, rootRef, keyboard = 'focus', labels: givenLabels, style, ...host } = props;
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  useIsomorphicLayoutEffect(() => registerBoard(store, root.current!), [store]);
  // The canvas subscribes to the store directly, so a tick causes no React render.
  useEffect(() => startRenderer(canvas.current!, store), [store]);

  const status = useStore(store, ({ state }) => state.status);
  const { cols, rows, wrap } = useStore(store, ({ state }) => state.options);
  const labels = resolveBasicLabels(givenLabels);
  const prompt = useStartPrompt(store.getInitialState().ui, keyboard !== 'off', labels);
  const announcement = useStore(store, ({ state }) => describeGame(state, labels, prompt));
  const input = { store, root, host, hasCustomChildren: false };
  const keyboardHandlers = useKeyboardInput(input, KEYMAP, keyboard);
  const pointerHandlers = usePointerInput(input, status === 'ready' || status === 'playing');

  return (
    <MiniLayout
      // With this role, screen readers pass the arrow keys to the page.
      role="application"
      aria-label={labels.board}
      aria-description={status === 'ready' ? prompt : undefined}
      tabIndex={0}
      {...host}
      {...keyboardHandlers}
      {...pointerHandlers}
      data-snake-board=""
      data-status={status}
      style={{ touchAction: status === 'playing' ? 'none' : 'auto', ...style }}
      rootRef={root}
      canvasRef={canvas}
      cols={cols}
      rows={rows}
      wrap={wrap}
      bar={<MiniScoreBar store={store} labels={labels} status={status} />}
    >
      {status !== 'playing' && <MiniScreen store={store} labels={labels} prompt={prompt} />}
      <div role="status" aria-live="polite" style={VISUALLY_HIDDEN}>
        {announcement}
      </div>
    </MiniLayout>
  );
}
