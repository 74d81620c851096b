import {
  useEffect,
  useState,
  type DOMAttributes,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { useDerived } from '../hooks/use-derived';
import { createKeymap, type KeyBindings } from '../input/bindings';
import { isOnShow, obey } from '../input/commands';
import { attachGamepads } from '../input/gamepad';
import { handleKey } from '../input/keyboard';
import { createSwipeReader } from '../input/swipe';
import { checkChoice } from '../props/checks';
import { storeOf, type SnakeGame } from '../store/controls';
import { listen, windowOf } from '../dom/listen';

/** The props that say how a board is played. */
export interface InputProps {
  /**
   * Where keys are heard: while the board has the focus, anywhere in the window except in controls
   * that use them, or nowhere. @default 'focus'
   */
  keyboard?: 'focus' | 'window' | 'off';
  /** Other key bindings, for each player in turn. */
  keys?: readonly (KeyBindings | null)[];
}

type Handlers = Pick<
  DOMAttributes<HTMLDivElement>,
  'onKeyDown' | 'onPointerDown' | 'onPointerMove' | 'onClick'
>;

/** The host's handler runs first, and can call `preventDefault` to keep the event from ours. */
function after<E extends SyntheticEvent>(
  theirs: ((event: E) => void) | undefined,
  ours: (event: E) => void,
): (event: E) => void {
  return (event) => {
    theirs?.(event);
    if (!event.isDefaultPrevented()) ours(event);
  };
}

function isOnField({ target }: SyntheticEvent): boolean {
  return (target as Element).closest('[data-snake-field],button,a,input')?.tagName === 'DIV';
}

/** Listens to keys, touches and gamepads, and returns the handlers for the board's root. */
export function useInput(
  game: SnakeGame,
  people: number[],
  root: RefObject<HTMLDivElement | null>,
  { keyboard = 'focus', keys }: InputProps,
  host: Handlers,
): Handlers {
  checkChoice('keyboard', keyboard, ['focus', 'window', 'off']);
  const store = storeOf(game);
  const keymap = useDerived(createKeymap, people, keys);
  const [swipes] = useState(createSwipeReader);
  const isGlobal = keyboard === 'window';

  useEffect(() => attachGamepads(store, root.current!, isGlobal), [store, root, isGlobal]);
  useEffect(() => {
    const board = root.current!;
    return listen<KeyboardEvent>(isGlobal ? windowOf(board) : null, 'keydown', (event) => {
      if (isOnShow(board) && !event.composedPath().includes(board))
        handleKey(store, keymap, event, board);
    });
  }, [store, root, keymap, isGlobal]);

  return {
    onKeyDown: after(host.onKeyDown, (event) => {
      if (keyboard !== 'off') handleKey(store, keymap, event.nativeEvent, event.currentTarget);
    }),
    onPointerDown: after(host.onPointerDown, (event) => isOnField(event) && swipes.press(event)),
    onPointerMove: after(host.onPointerMove, (event) => {
      const isSwipe = event.pointerType !== 'mouse' && game.getState().status === 'playing';
      const direction = isSwipe && isOnField(event) && swipes.move(event);
      if (direction) obey(store, direction, people[0]);
    }),
    onClick: after(host.onClick, (event) => isOnField(event) && game.start()),
  };
}
