/** The limits of one server process. The defaults allow for a school class behind one address. */
export interface ServerLimits {
  /** Open rooms. */
  rooms: number;
  /** Open rooms that were made from one address. */
  roomsPerAddress: number;
  /** People who are connected to a room. */
  connections: number;
  /** People who are connected to a room from one address. */
  connectionsPerAddress: number;
  /** Requests from one address to make, join or return to a room. */
  requestsPerMinute: number;
  /** Different wrong room codes from one address. */
  wrongCodesPerMinute: number;
  /** Messages on one connection. A change of rules or a request for the whole game counts as ten. */
  messagesPerSecond: number;
  /** How long a room stays open with no game and no activity. */
  idleMs: number;
}

export const DEFAULT_LIMITS: ServerLimits = {
  rooms: 300,
  roomsPerAddress: 40,
  connections: 2000,
  connectionsPerAddress: 64,
  requestsPerMinute: 240,
  wrongCodesPerMinute: 20,
  messagesPerSecond: 80,
  idleMs: 15 * 60_000,
};
