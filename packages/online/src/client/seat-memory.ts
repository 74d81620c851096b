/** Keeps a seat's token for this tab, so that a reload comes back to the seat. */
export interface SeatMemory {
  /** The token for the room with this code, or with none for the room that was made here. */
  recall(code: string | undefined): string | undefined;
  keep(token: string, wasMade: boolean): void;
  forget(): void;
}

interface Kept {
  /** Colyseus's token, which begins with the room's code. */
  token: string;
  wasMade: boolean;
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

export function createSeatMemory(url: string, getName: () => string): SeatMemory {
  const keyNow = (): string => `snake-seat ${url} ${getName()}`;
  let held: { key: string; token: string } | undefined;

  function forget(): void {
    if (!held) return;
    const { key, token } = held;
    heldOnThisPage.delete(token);
    withStorage((storage) => storage.removeItem(key));
    held = undefined;
  }

  return {
    recall(code) {
      return withStorage((storage) => {
        const { token, wasMade }: Kept = JSON.parse(storage.getItem(keyNow())!);
        const isForThisRoom = code === undefined ? wasMade : token.startsWith(`${code}:`);
        return isForThisRoom && !heldOnThisPage.has(token) ? token : undefined;
      });
    },
    keep(token, wasMade) {
      forget();
      held = { key: keyNow(), token };
      heldOnThisPage.add(token);
      withStorage((storage) => storage.setItem(keyNow(), JSON.stringify({ token, wasMade })));
    },
    forget,
  };
}
