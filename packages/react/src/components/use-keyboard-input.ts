import { useEffect } from 'react';
import type { Keymap } from '../input/key-bindings';
import { trackFocus } from '../input/focus';
import { listenOnWindow, listenWhileUnfocused, findBinding, handleKey } from '../input/keyboard';
import { getEventPathWithin } from '../input/event-targets';
import { interceptEvent, type RootHandlers, type InputContext } from './intercept-event';

/** Listens to keys, and returns the handlers for the board's root. */
export function useKeyboardInput(
  input: InputContext,
  keymap: Keymap,
  reach: 'focus' | 'window' | 'off',
): RootHandlers {
  const { store, root } = input;
  useEffect(() => trackFocus(root.current!), [root]);
  useEffect(() => {
    if (reach === 'off') return;
    const target = { store, keymap, board: root.current! };
    return reach === 'window' ? listenOnWindow(target) : listenWhileUnfocused(target);
  }, [store, root, keymap, reach]);

  if (reach === 'off') return {};
  return interceptEvent('onKeyDown', input, {
    matches: (event, board) =>
      !!getEventPathWithin(board, event) && !!findBinding({ store, keymap, board }, event),
    handle: (event, board) => handleKey({ store, keymap, board }, event),
  });
}
