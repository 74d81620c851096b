import { useEffect } from 'react';
import type { Keymap } from '../input/bindings';
import { watchFocus } from '../input/focus';
import { listenEverywhere, listenWhileUnfocused, readKey, takeKey } from '../input/keyboard';
import { pathWithin } from '../input/targets';
import { claim, type Handlers, type InputHost } from './claim';

/** Listens to keys, and returns the handlers for the board's root. */
export function useKeys(
  input: InputHost,
  keymap: Keymap,
  reach: 'focus' | 'window' | 'off',
): Handlers {
  const { store, root } = input;
  useEffect(() => watchFocus(root.current!), [root]);
  useEffect(() => {
    if (reach === 'off') return;
    const target = { store, keymap, board: root.current! };
    return reach === 'window' ? listenEverywhere(target) : listenWhileUnfocused(target);
  }, [store, root, keymap, reach]);

  if (reach === 'off') return {};
  return claim('onKeyDown', input, {
    wants: (event, board) =>
      !!pathWithin(board, event) && !!readKey({ store, keymap, board }, event),
    take: (event, board) => takeKey({ store, keymap, board }, event),
  });
}
