import type { Send, ClientMessages } from '../protocol/messages';

/** Keeps a slider or a text field, which may change on every frame, within the server's limit. */
const GAP_MS = 200;

type Requests = Pick<ClientMessages, 'ready' | 'name' | 'rules' | 'rivals'>;

/** Sends the latest message of each type, in order, as soon as the line is open. */
export interface RequestQueue {
  post: Send<Requests>;
  open(send: Send<ClientMessages>): void;
  close(): void;
  clear(): void;
}

export function createRequestQueue(): RequestQueue {
  const waiting = new Map<keyof Requests, Requests[keyof Requests]>();
  let send: Send<ClientMessages> | undefined;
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
