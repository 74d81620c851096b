import { PROTOCOL_VERSION } from '../protocol/messages';

/** Keeps a seat's token for this tab, so that a reload comes back to the seat. */
export interface SeatMemory {
  recall(): string | undefined;
  /** Takes Colyseus's token, which begins with the room's code. */
  keep(token: string): void;
  forget(): void;
}

/** A second room on the same page mustn't take the seat of the first. */
const heldOnThisPage = new Set<string>();

/** Storage may be forbidden or full. Then a reload joins as someone new. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Without a code, it is for a room that is made here. */
export function createSeatMemory(
  url: string,
  code: string | undefined,
  getName: () => string,
): SeatMemory {
  // Coming back skips the greeting, so a page of another protocol mustn't find the token.
  const keyOf = (room = 'made'): string =>
    `snake-seat ${PROTOCOL_VERSION} ${url} ${room} ${getName()}`;
  let held: { token: string; keys: string[] } | undefined;

  function forget(): void {
    if (!held) return;
    const { token, keys } = held;
    heldOnThisPage.delete(token);
    withStorage((storage) => keys.forEach((key) => storage.removeItem(key)));
    held = undefined;
  }

  function hold(token: string, keys: string[]): void {
    forget();
    held = { token, keys };
    heldOnThisPage.add(token);
    withStorage((storage) => keys.forEach((key) => storage.setItem(key, token)));
  }

  return {
    recall() {
      const token = withStorage((storage) => storage.getItem(keyOf(code)));
      if (!token || heldOnThisPage.has(token)) return;
      hold(token, []);
      return token;
    },
    // A maker's page may come back with its room's code, or without it.
    keep: (token) => hold(token, [keyOf(code), keyOf(token.split(':')[0])]),
    forget,
  };
}
