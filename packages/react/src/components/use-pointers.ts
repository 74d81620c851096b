import { useEffect, useMemo } from 'react';
import { listen } from '../dom/listen';
import { obey } from '../input/commands';
import { createSwipes } from '../input/swipe';
import { endsSelection, isOnField } from '../input/targets';
import { focusBoard } from '../store/boards';
import { claim, type Handlers, type InputHost } from './claim';

/** Listens to taps and swipes, and returns the handlers for the board's root. */
export function usePointers(input: InputHost, isSteerable: boolean): Handlers {
  const { store, root, host } = input;
  const swipes = useMemo(() => createSwipes(store), [store]);

  // `touch-action` is read when a finger comes down, too early for a swipe that starts the game.
  useEffect(() => {
    const keepStill = (event: Event): void => {
      if (event.cancelable && swipes.isHolding()) event.preventDefault();
    };
    if (isSteerable) return listen(root.current, 'touchmove', keepStill, { passive: false });
  }, [root, swipes, isSteerable]);

  return {
    onPointerDown(event) {
      host.onPointerDown?.(event);
      if (!event.isDefaultPrevented()) swipes.press(event.nativeEvent, event.currentTarget);
    },
    ...claim('onPointerMove', input, {
      wants: swipes.follows,
      take(event) {
        swipes.move(event);
        return swipes.isHolding();
      },
    }),
    ...claim('onPointerUp', input, {
      wants: swipes.follows,
      take(event) {
        swipes.lift(event);
        return swipes.hasSteered();
      },
    }),
    onPointerCancel(event) {
      host.onPointerCancel?.(event);
      swipes.lift(event.nativeEvent);
    },
    ...claim('onTouchMove', input, { wants: swipes.isHolding }),
    ...claim('onTouchEnd', input, { wants: swipes.hasSteered }),
    onClick(event) {
      host.onClick?.(event);
      const { nativeEvent, currentTarget: board } = event;
      const isTap = isOnField(board, nativeEvent) && !endsSelection(nativeEvent);
      if (event.isDefaultPrevented() || !isTap) return;
      const { status, people } = store.getState().overview;
      if (status === 'ready') obey(store, 'start');
      if (people.length) focusBoard(store, board);
    },
  };
}
