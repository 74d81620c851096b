/** What a tab needs to return to its seat after a reload. */
interface StoredSeat {
  code: string;
  key: string;
}

/** Keeps one seat in the tab's `sessionStorage`. */
export interface SeatStorage {
  load(): StoredSeat | undefined;
  save(seat: StoredSeat): void;
  clear(): void;
}

/** The seats in use on this page. A second `useSnakeRoom` must not take the first one's seat. */
const seatsInUse = new Set<string>();

/** Storage may be forbidden or full. Then a reloaded page joins as someone new. */
function tryStorage<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** 128 random bits as hex. `crypto.randomUUID` is missing on plain HTTP, such as a local network. */
export function createKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** This browser's key for one server. It lets a new tab take the seat of a tab that was closed. */
export function getBrowserKey(url: string): string | undefined {
  return tryStorage(() => {
    const item = `snake-browser ${url}`;
    const key = localStorage.getItem(item) ?? createKey();
    localStorage.setItem(item, key);
    return key;
  });
}

/** `code` is the room that was asked for, or `undefined` if this client makes the room. */
export function createSeatStorage(
  url: string,
  code: string | undefined,
  getName: () => string,
): SeatStorage {
  const getItemName = (room = 'made'): string => `snake-seat ${url} ${room} ${getName()}`;
  let current: { value: string; items: string[] } | undefined;

  function clear(): void {
    if (!current) return;
    const { value, items } = current;
    seatsInUse.delete(value);
    tryStorage(() => items.forEach((item) => sessionStorage.removeItem(item)));
    current = undefined;
  }

  function claim(value: string, items: string[]): void {
    clear();
    current = { value, items };
    seatsInUse.add(value);
    tryStorage(() => items.forEach((item) => sessionStorage.setItem(item, value)));
  }

  return {
    load() {
      const value = tryStorage(() => sessionStorage.getItem(getItemName(code)));
      if (!value || seatsInUse.has(value)) return;
      claim(value, []);
      const [storedCode = '', key = ''] = value.split(':');
      return { code: storedCode, key };
    },
    // A maker's page may be reloaded with its room's code or without it, so both find the seat.
    save: (seat) => claim(`${seat.code}:${seat.key}`, [getItemName(code), getItemName(seat.code)]),
    clear,
  };
}
