import { useEffect, useMemo } from 'react';
import { listen } from '../dom/listen';
import { runCommand } from '../input/commands';
import { createSwipeTracker } from '../input/swipe';
import { endsTextSelection, isEventOnField } from '../input/event-targets';
import { focusBoard } from '../store/board-elements';
import { interceptEvent, type RootHandlers, type InputContext } from './intercept-event';

/** Listens to taps and swipes, and returns the handlers for the board's root. */
export function usePointerInput(input: InputContext, isSteerable: boolean): RootHandlers {
  const { store, root, host } = input;
  const swipes = useMemo(() => createSwipeTracker(store), [store]);

  // `touch-action` is read at touch start, which is too early for a swipe that starts the game.
  useEffect(() => {
    const preventScroll = (event: Event): void => {
      if (event.cancelable && swipes.isCapturing()) event.preventDefault();
    };
    if (isSteerable) return listen(root.current, 'touchmove', preventScroll, { passive: false });
  }, [root, swipes, isSteerable]);

  return {
    onPointerDown(event) {
      host.onPointerDown?.(event);
      if (!event.isDefaultPrevented()) swipes.down(event.nativeEvent, event.currentTarget);
    },
    ...interceptEvent('onPointerMove', input, {
      matches: swipes.isTracking,
      handle(event) {
        swipes.move(event);
        return swipes.isCapturing();
      },
    }),
    ...interceptEvent('onPointerUp', input, {
      matches: swipes.isTracking,
      handle(event) {
        swipes.up(event);
        return swipes.hasSteered();
      },
    }),
    onPointerCancel(event) {
      host.onPointerCancel?.(event);
      swipes.up(event.nativeEvent);
    },
    ...interceptEvent('onTouchMove', input, { matches: swipes.isCapturing }),
    ...interceptEvent('onTouchEnd', input, { matches: swipes.hasSteered }),
    onClick(event) {
      host.onClick?.(event);
      const { nativeEvent, currentTarget: board } = event;
      const isTap = isEventOnField(board, nativeEvent) && !endsTextSelection(nativeEvent);
      if (event.isDefaultPrevented() || !isTap) return;
      const { status, humans } = store.getState().ui;
      if (status === 'ready') runCommand(store, 'start');
      if (humans.length) focusBoard(store, board);
    },
  };
}
