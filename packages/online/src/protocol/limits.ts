/** People in one room, watchers included. */
export const MAX_MEMBERS = 16;
export const MAX_NAME_LENGTH = 20;
/** Of a room's rules, as JSON. It is enough for a level of the largest board that is all walls. */
export const MAX_RULES_LENGTH = 200_000;
export const RULES_TOO_LARGE = `A room's rules may have ${MAX_RULES_LENGTH} characters as JSON. Choose a smaller level.`;
/** Of a message or a request. */
export const MAX_MESSAGE_BYTES = 256 * 1024;
/** How long it may take to get into a room. That is longer than it takes to find a process dead. */
export const JOIN_TIMEOUT_MS = 8000;
/** How long a seat waits for someone who has dropped. */
export const SEAT_KEPT_MS = 30_000;
/** How far the game on a screen may run ahead of the last settled state. */
export const MAX_PREDICTED_TICKS = 16;
