import { useEffect, useState } from 'react';
import { useDerived } from '../hooks/use-derived';
import { createKeymap, steersByArrows, type KeyBindings } from '../input/bindings';
import { attachGamepads } from '../input/gamepad';
import { createGamepadReader } from '../input/gamepad-reader';
import { checkChoice, checkType } from '../props/checks';
import type { Overview } from '../store/overview';
import type { Handlers, InputHost } from './claim';
import { useKeys } from './use-keys';
import { usePointers } from './use-pointers';

/** The props that say how a board is played. */
export interface InputProps {
  /**
   * Where keys are heard: while the board has the focus, anywhere in the window except in controls
   * that use them, or nowhere. @default 'focus'
   */
  keyboard?: 'focus' | 'window' | 'off';
  /** Other key bindings, for each player in turn. */
  keys?: readonly (KeyBindings | null)[];
  /** Whether gamepads are heard. @default true */
  gamepad?: boolean;
  /** Takes no input from anyone, and offers no buttons. Your own calls still work. @default false */
  locked?: boolean;
}

interface Input {
  /** For the board's root. */
  handlers: Handlers;
  hearsArrows: boolean;
}

/** Listens to keys, pointers and gamepads. */
export function useInput(
  input: InputHost,
  { people, status, count }: Overview,
  { keyboard = 'focus', keys, gamepad = true, locked }: InputProps,
  onGamepadPress: () => void,
): Input {
  checkChoice('keyboard', keyboard, ['focus', 'window', 'off']);
  checkType('gamepad', gamepad, 'boolean');
  const { store, root } = input;
  const keymap = useDerived(createKeymap, people, keys);
  const isUnderWay = status === 'ready' || status === 'playing' || count > 0;
  const handlers = {
    ...useKeys(input, keymap, locked ? 'off' : keyboard),
    ...usePointers(input, people.length > 0 && isUnderWay && !locked),
  };

  // The reader outlives the effect, so that gamepads keep their players when a prop changes.
  const [read] = useState(createGamepadReader);
  const isGlobal = keyboard === 'window';
  useEffect(() => {
    if (!gamepad || locked) return;
    return attachGamepads({ store, board: root.current!, read, isGlobal, onPress: onGamepadPress });
  }, [store, root, read, isGlobal, gamepad, locked, onGamepadPress]);

  return {
    handlers: locked ? {} : handlers,
    hearsArrows: keyboard !== 'off' && steersByArrows(keymap),
  };
}
