import type { DOMAttributes, RefObject, SyntheticEvent } from 'react';
import type { GameStore } from '../store/game-store';

export type Handlers = DOMAttributes<HTMLDivElement>;

/** What each kind of input needs of its board. */
export interface InputHost {
  store: GameStore;
  root: RefObject<HTMLDivElement | null>;
  /** The host's handlers for the root. */
  host: Handlers;
  /** Whether the host has given the board children. */
  hasOwnParts: boolean;
}

type ClaimedName = 'onKeyDown' | 'onPointerMove' | 'onPointerUp' | 'onTouchMove' | 'onTouchEnd';
type NativeEventOf<Name extends ClaimedName> = Parameters<
  NonNullable<Handlers[Name]>
>[0]['nativeEvent'];

interface Claim<E> {
  /** Whether the board may want this event. It changes nothing. */
  wants(event: E, board: HTMLElement): boolean;
  /** Acts on an event, and returns whether to keep it from the page. Left out, it is only kept. */
  take?(event: E, board: HTMLElement): boolean;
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
export function claim<Name extends ClaimedName>(
  name: Name,
  { host, hasOwnParts }: Pick<InputHost, 'host' | 'hasOwnParts'>,
  { wants, take }: Claim<NativeEventOf<Name>>,
): Handlers {
  type Claimed = SyntheticEvent<HTMLElement, NativeEventOf<Name>>;
  const captureName = `${name}Capture` as const;
  const hostHandler = host[name] as ((event: Claimed) => void) | undefined;
  const hostCapture = host[captureName] as ((event: Claimed) => void) | undefined;

  function handle(event: Claimed, board: HTMLElement, isWanted: boolean): void {
    const { nativeEvent } = event;
    hostHandler?.(event);
    if (!isWanted || (take && (nativeEvent.defaultPrevented || !take(nativeEvent, board)))) return;
    event.stopPropagation();
    // Where the app's container is the document, a deck's listener is beside React's.
    nativeEvent.stopImmediatePropagation();
  }

  function onCapture(event: Claimed): void {
    hostCapture?.(event);
    const { currentTarget: board, nativeEvent } = event;
    if ((hasOwnParts && event.target !== board) || !wants(nativeEvent, board)) return;

    // Added only now, it comes after any listener that the host has put on the root.
    const onArrival = (arrived: Event): void => {
      if (arrived !== nativeEvent) return;
      handledBy.set(nativeEvent, board);
      event.currentTarget = board;
      handle(event, board, true);
    };
    board.addEventListener(event.type, onArrival, { once: true });
  }

  function onBubble(event: Claimed): void {
    const { currentTarget: board, nativeEvent } = event;
    if (handledBy.get(nativeEvent) !== board) handle(event, board, wants(nativeEvent, board));
  }

  return { [captureName]: onCapture, [name]: onBubble };
}
