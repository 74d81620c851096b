import type { ServerMessages, ClientMessages } from '../protocol/messages';

const PING_MS = 2000;
/** So many are taken in a row at first, for a good reading before any game. */
const FIRST_SAMPLES = 4;
const KEPT_SAMPLES = 8;
const MAX_UNANSWERED = 2;

interface Sample {
  roundTripMs: number;
  offsetMs: number;
}

/** The server's time, as told by pings over one socket. */
export interface ServerClock {
  /** Nothing until the first answer. */
  now(): number | undefined;
  hear(pong: ServerMessages['pong']): void;
  stop(): void;
}

export function startServerClock(
  send: (ping: ClientMessages['ping']) => void,
  onSilence: () => void,
): ServerClock {
  let samples: Sample[] = [];
  let unanswered = 0;

  function ping(): void {
    if (unanswered++ === MAX_UNANSWERED) return onSilence();
    const total = samples.reduce((sum, { roundTripMs }) => sum + roundTripMs, 0);
    send([performance.now(), total / (samples.length || 1)]);
  }

  const timer = setInterval(ping, PING_MS);
  ping();
  return {
    now() {
      // The quickest trip had the least room to be lopsided.
      const [best] = [...samples].sort((a, b) => a.roundTripMs - b.roundTripMs);
      return best && performance.now() + best.offsetMs;
    },
    hear([sentAt, serverTime]) {
      const roundTripMs = performance.now() - sentAt;
      const offsetMs = serverTime - (sentAt + roundTripMs / 2);
      samples = [...samples, { roundTripMs, offsetMs }].slice(-KEPT_SAMPLES);
      unanswered = 0;
      if (samples.length < FIRST_SAMPLES) ping();
    },
    stop: () => clearInterval(timer),
  };
}
