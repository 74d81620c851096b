import type { ClientMessages, Send } from '../protocol/messages';

/** Keeps a slider or a text field, which may change on every frame, within the server's rate limit. */
const THROTTLE_MS = 200;

type Settings = Pick<ClientMessages, 'ready' | 'name' | 'rules' | 'rivals'>;
type Commands = Pick<ClientMessages, 'start' | 'stop' | 'remove'>;

/** Sends a person's requests to the server, in order. */
export interface RequestQueue {
  /** Sends the newest value of each setting, throttled, and waits for the connection if need be. */
  set: Send<Settings>;
  /** Sends a command now, or never: after a reconnection it could apply to another game. */
  command: Send<Commands>;
  open(send: Send<ClientMessages>): void;
  close(): void;
  clear(): void;
}

export function createRequestQueue(): RequestQueue {
  const pending = new Map<keyof Settings, Settings[keyof Settings]>();
  let send: Send<ClientMessages> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancelTimer(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function flush(): void {
    cancelTimer();
    if (!send || !pending.size) return;
    for (const [type, message] of pending) send(type, message);
    pending.clear();
    timer = setTimeout(flush, THROTTLE_MS);
  }

  return {
    set(type, message) {
      pending.delete(type);
      pending.set(type, message);
      if (timer === undefined) flush();
    },
    command(type, message) {
      flush();
      send?.<keyof Commands>(type, message);
    },
    open(newSend) {
      send = newSend;
      flush();
    },
    close() {
      send = undefined;
      cancelTimer();
    },
    clear: () => pending.clear(),
  };
}
