import type { DOMAttributes, RefObject, SyntheticEvent } from 'react';
import type { BaseStore } from '../store/base-store';

export type RootHandlers = DOMAttributes<HTMLDivElement>;

/** What the keyboard and pointer hooks need from their board. */
export interface InputContext {
  store: BaseStore;
  root: RefObject<HTMLDivElement | null>;
  /** The event handlers that the host passed as props. */
  host: RootHandlers;
  /** Whether the host has given the board children. */
  hasCustomChildren: boolean;
}

type HandlerName = 'onKeyDown' | 'onPointerMove' | 'onPointerUp' | 'onTouchMove' | 'onTouchEnd';
type NativeEventOf<Name extends HandlerName> = Parameters<
  NonNullable<RootHandlers[Name]>
>[0]['nativeEvent'];

interface Interceptor<E> {
  /** Whether the board may want this event. It has no side effects. */
  matches(event: E, board: HTMLElement): boolean;
  /**
   * Acts on a matching event, and returns whether to stop its propagation. By default it is
   * stopped.
   */
  handle?(event: E, board: HTMLElement): boolean;
}

/** The events that were handled in a native listener, so that React's handler can skip them. */
const handledBy = new WeakMap<Event, EventTarget>();

/**
 * Returns the root's handlers for an event whose propagation the board may stop. The host's handler
 * runs first, and can call `preventDefault` to make the board ignore the event.
 *
 * React calls handlers only after an event has bubbled to the app's container. By then a native
 * listener in between, such as a slide deck's, has seen it. So the handlers run from a native
 * listener on the board. That would skip React handlers inside the board, so it isn't done for an
 * event on one of the host's children.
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
    if (!isWanted || (handle && (nativeEvent.defaultPrevented || !handle(nativeEvent, board))))
      return;
    event.stopPropagation();
    // If the app's container is the document, the page's listeners are on the same node as React's.
    nativeEvent.stopImmediatePropagation();
  }

  function onCapture(event: InterceptedEvent): void {
    hostCapture?.(event);
    const { currentTarget: board, nativeEvent } = event;
    // Preact has no synthetic events. Its handlers already are native listeners on the board.
    if ((event as unknown) === nativeEvent) return;
    if ((hasCustomChildren && event.target !== board) || !matches(nativeEvent, board)) return;

    // It is added this late so that it runs after any native listener that the host has on the
    // root.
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
    if (handledBy.get(nativeEvent) !== board)
      runHandlers(event, board, matches(nativeEvent, board));
  }

  return { [captureName]: onCapture, [name]: onBubble };
}
