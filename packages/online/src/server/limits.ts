/** What one server process takes on. */
export interface ServerLimits {
  rooms: number;
  /** People in rooms. */
  connections: number;
  /** Those of them who come from one address. */
  connectionsPerAddress: number;
  /** Tries to make, join or come back to a room, from one address. */
  requestsPerMinute: number;
  /** From one address. */
  wrongCodesPerMinute: number;
  /** From one connection. A change of rules or a catch-up counts as ten. */
  messagesPerSecond: number;
  /** How long a room lasts in which nothing happens. */
  idleMs: number;
}

export const DEFAULT_LIMITS: ServerLimits = {
  rooms: 300,
  connections: 2000,
  connectionsPerAddress: 64,
  requestsPerMinute: 240,
  wrongCodesPerMinute: 20,
  messagesPerSecond: 80,
  idleMs: 15 * 60_000,
};
