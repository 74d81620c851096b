import type { DOMAttributes, RefObject, SyntheticEvent } from 'react';
import type { GameStore } from '../store/game-store';

export type RootHandlers = DOMAttributes<HTMLDivElement>;

/** What each kind of input needs of its board. */
export interface InputContext {
  store: GameStore;
  root: RefObject<HTMLDivElement | null>;
  /** The host's handlers for the root. */
  host: RootHandlers;
  /** Whether the host has given the board children. */
  hasCustomChildren: boolean;
}

type HandlerName = 'onKeyDown' | 'onPointerMove' | 'onPointerUp' | 'onTouchMove' | 'onTouchEnd';
type NativeEventOf<Name extends HandlerName> = Parameters<
  NonNullable<RootHandlers[Name]>
>[0]['nativeEvent'];

interface Interceptor<E> {
  /** Whether the board may want this event. It changes nothing. */
  matches(event: E, board: HTMLElement): boolean;
  /** Acts on an event, and returns whether to keep it from the page. Left out, it is only kept. */
  handle?(event: E, board: HTMLElement): boolean;
}

/** Events for which the root's handlers have run before React came to them. */
const handledBy = new WeakMap<Event, EventTarget>();

/**
 * The root's handlers for a kind of event that the board may keep from the rest of the page. The
 * host's handler runs first, and can call `preventDefault` to keep the event from the board.
 *
 * React calls handlers only when an event has bubbled to the app's container, past any listener that
 * a slide deck has put on an element in between. So they are run early, as it reaches the board.
 * That would skip React's handlers inside the board, so it isn't done if the host may have any.
 */
export function interceptEvent<Name extends HandlerName>(
  name: Name,
  { host, hasCustomChildren }: Pick<InputContext, 'host' | 'hasCustomChildren'>,
  { matches, handle }: Interceptor<NativeEventOf<Name>>,
): RootHandlers {
  type InterceptedEvent = SyntheticEvent<HTMLElement, NativeEventOf<Name>>;
  const captureName = `${name}Capture` as const;
  const hostHandler = host[name] as ((event: InterceptedEvent) => void) | undefined;
  const hostCapture = host[captureName] as ((event: InterceptedEvent) => void) | undefined;

  function runHandlers(event: InterceptedEvent, board: HTMLElement, isWanted: boolean): void {
    const { nativeEvent } = event;
    hostHandler?.(event);
    if (!isWanted || (handle && (nativeEvent.defaultPrevented || !handle(nativeEvent, board)))) return;
    event.stopPropagation();
    // Where the app's container is the document, a deck's listener is beside React's.
    nativeEvent.stopImmediatePropagation();
  }

  function onCapture(event: InterceptedEvent): void {
    hostCapture?.(event);
    const { currentTarget: board, nativeEvent } = event;
    if ((hasCustomChildren && event.target !== board) || !matches(nativeEvent, board)) return;

    // Added only now, it comes after any listener that the host has put on the root.
    const onArrival = (arrived: Event): void => {
      if (arrived !== nativeEvent) return;
      handledBy.set(nativeEvent, board);
      event.currentTarget = board;
      runHandlers(event, board, true);
    };
    board.addEventListener(event.type, onArrival, { once: true });
  }

  function onBubble(event: InterceptedEvent): void {
    const { currentTarget: board, nativeEvent } = event;
    if (handledBy.get(nativeEvent) !== board) runHandlers(event, board, matches(nativeEvent, board));
  }

  return { [captureName]: onCapture, [name]: onBubble };
}
