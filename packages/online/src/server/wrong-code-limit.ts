import { RoomException } from '../protocol/room-error';

const MINUTE_MS = 60_000;

/**
 * Keeps an address from finding rooms by guessing codes. Call the result once a code has been
 * looked up. Past the limit it throws for right codes too, or the answer would still tell them apart.
 */
export function createWrongCodeLimit(
  perMinute: number,
): (address: string, code: string, isRight: boolean) => void {
  // A set, so that a whole class that types the same wrong code counts once.
  const wrongCodes = new Map<string, Set<string>>();
  let resetsAt = 0;
  return (address, code, isRight) => {
    if (performance.now() >= resetsAt) {
      wrongCodes.clear();
      resetsAt = performance.now() + MINUTE_MS;
    }
    const tried = wrongCodes.get(address) ?? new Set();
    if (tried.size >= perMinute) {
      throw new RoomException(
        'too-fast',
        'Too many wrong codes have come from your address. Wait a minute, and try again.',
      );
    }
    if (!isRight) wrongCodes.set(address, tried.add(code));
  };
}
