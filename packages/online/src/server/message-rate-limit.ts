import { RoomException } from '../protocol/room-error';

const SECOND_MS = 1000;
/** These messages make the server build a board, or send a whole game. */
const EXPENSIVE_TYPES: readonly unknown[] = ['rules', 'sync'];
const EXPENSIVE_WEIGHT = 10;

/** Returns a function to call for each message on one connection. It throws past the limit. */
export function createMessageRateLimit(perSecond: number): (type: unknown) => void {
  let count = 0;
  let resetsAt = 0;
  return (type) => {
    const now = performance.now();
    if (now >= resetsAt) [count, resetsAt] = [0, now + SECOND_MS];
    count += EXPENSIVE_TYPES.includes(type) ? EXPENSIVE_WEIGHT : 1;
    if (count <= perSecond) return;
    throw new RoomException(
      'too-fast',
      `This page sent over ${perSecond} messages in a second. Join again.`,
    );
  };
}
