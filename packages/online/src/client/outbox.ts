import type { Send, ToServer } from '../protocol/messages';

/** Keeps a slider or a text field, which may change on every frame, within the server's limit. */
const GAP_MS = 200;

type Wishes = Pick<ToServer, 'ready' | 'name' | 'rules' | 'rivals'>;

/** Sends the latest message of each type, in order, as soon as the line is open. */
export interface Outbox {
  post: Send<Wishes>;
  open(send: Send<ToServer>): void;
  close(): void;
  clear(): void;
}

export function createOutbox(): Outbox {
  const waiting = new Map<keyof Wishes, Wishes[keyof Wishes]>();
  let send: Send<ToServer> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    timer = undefined;
    if (!send || !waiting.size) return;
    for (const [type, message] of waiting) send(type, message);
    waiting.clear();
    timer = setTimeout(flush, GAP_MS);
  }

  return {
    post(type, message) {
      waiting.delete(type);
      waiting.set(type, message);
      if (timer === undefined) flush();
    },
    open(newSend) {
      send = newSend;
      flush();
    },
    close() {
      send = undefined;
      clearTimeout(timer);
      timer = undefined;
    },
    clear: () => waiting.clear(),
  };
}
