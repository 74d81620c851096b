import { Refusal } from '../protocol/room-error';

const SECOND_MS = 1000;
/** These make the server build a board, or write out a whole game. */
const HEAVY: readonly unknown[] = ['rules', 'sync'];
const HEAVY_WEIGHT = 10;

/** Counts one connection's messages, and throws at the first that is too many. */
export function createMessageRateLimit(perSecond: number): (type: unknown) => void {
  let spent = 0;
  let renewsAt = 0;
  return (type) => {
    const now = performance.now();
    if (now >= renewsAt) [spent, renewsAt] = [0, now + SECOND_MS];
    spent += HEAVY.includes(type) ? HEAVY_WEIGHT : 1;
    if (spent <= perSecond) return;
    throw new Refusal(
      'too-fast',
      `This page sent over ${perSecond} messages in a second. Join again.`,
    );
  };
}
