/** People in one room, including watchers and those who are away. */
export const MAX_MEMBERS = 16;
export const MIN_SNAKES = 2;
export const MAX_NAME_LENGTH = 20;
/** Characters in a room's rules as JSON, plus their note. The largest board of walls fits in it. */
export const MAX_RULES_LENGTH = 200_000;
export const RULES_TOO_LARGE = `A room's rules may have ${MAX_RULES_LENGTH} characters as JSON. Choose a smaller level.`;
/** The size of one WebSocket message or HTTP request. */
export const MAX_MESSAGE_BYTES = 256 * 1024;
/** The timeout for joining a room. It is longer than Colyseus needs to notice a dead process. */
export const JOIN_TIMEOUT_MS = 8000;
/** How often a client pings the server. */
export const PING_MS = 2000;
/** How many ticks a client may run ahead of the last tick that the server has confirmed. */
export const MAX_PREDICTED_TICKS = 16;
