import { ofType, oneOf } from '@snake/core/checks';
import { useEffect, useState } from 'react';
import { useDeepMemo } from '../hooks/use-deep-memo';
import { createKeymap, usesArrowKeys, type KeyBindings } from '../input/key-bindings';
import { attachGamepads } from '../input/gamepad';
import { createGamepadReader } from '../input/gamepad-reader';
import { checkProps } from '../props/check-props';
import type { UiState } from '../store/ui-state';
import type { RootHandlers, InputContext } from './intercept-event';
import { useKeyboardInput } from './use-keyboard-input';
import { usePointerInput } from './use-pointer-input';

/** The props that configure a board's input. */
export interface InputProps {
  /**
   * Where the board listens for keys: while it has the focus, anywhere in the window except in
   * controls that use them, or nowhere. @default 'focus'
   */
  keyboard?: 'focus' | 'window' | 'off';
  /** Replaces the key bindings. It has one entry for each player. */
  keys?: readonly (KeyBindings | null)[];
  /** Whether gamepads control the board. @default true */
  gamepad?: boolean;
  /** Ignores all input, and hides the buttons. Your own calls still work. @default false */
  locked?: boolean;
}

interface Input {
  /** The event handlers for the board's root. */
  handlers: RootHandlers;
  hasArrowKeys: boolean;
}

/** Listens to keys, pointers and gamepads. */
export function useInput(
  input: InputContext,
  { humans, status, countdown }: UiState,
  props: InputProps,
  onGamepadPress: () => void,
): Input {
  checkProps(props, { keyboard: oneOf(['focus', 'window', 'off']), gamepad: ofType('boolean') });
  const { keyboard = 'focus', keys, gamepad = true, locked } = props;
  const { store, root } = input;
  const keymap = useDeepMemo(() => createKeymap(humans, keys), [humans, keys]);
  const isInProgress = status === 'ready' || status === 'playing' || countdown > 0;
  const handlers = {
    ...useKeyboardInput(input, keymap, locked ? 'off' : keyboard),
    ...usePointerInput(input, humans.length > 0 && isInProgress && !locked),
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
    hasArrowKeys: keyboard !== 'off' && usesArrowKeys(keymap),
  };
}
