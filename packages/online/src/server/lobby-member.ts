/** How long a room waits for someone who is disconnected. */
const DISCONNECT_GRACE_MS = 30_000;

/** A person in a room. Times are from `performance.now()`. */
export interface LobbyMember {
  id: number;
  name: string;
  wins: number;
  /** When they said that they are ready, or `null` if they aren't. */
  readySince: number | null;
  /** When their connection dropped, or `null` if they are connected. */
  awaySince: number | null;
  /** When they last connected, steered or made a request. */
  activeAt: number;
  /** Their place in the queue for a seat. It is renewed when they finish a game. Lowest goes first. */
  queueNumber: number;
  /** How many games in a row they have played. */
  streak: number;
  /** Their part in the game in play, or else in the last one. */
  role: 'playing' | 'won' | 'lost' | null;
  /** Whether the maker started a game without them, and they haven't said ready since. */
  isSkipped: boolean;
}

export function isReady({ readySince, awaySince }: LobbyMember): boolean {
  return readySince !== null && awaySince === null;
}

/** Whether someone has been disconnected for so long that the room no longer waits for them. */
export function isAbsent({ awaySince }: LobbyMember): boolean {
  return awaySince !== null && performance.now() - awaySince >= DISCONNECT_GRACE_MS;
}
