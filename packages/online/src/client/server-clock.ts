import { PING_MS } from '../protocol/limits';
import type { ClientMessages, ServerMessages } from '../protocol/messages';

/** This many pings are sent back to back at first, to have a good reading before any game. */
const FIRST_SAMPLES = 4;
const KEPT_SAMPLES = 8;
const MAX_UNANSWERED = 2;
/** How long `checkConnection` waits for an answer. */
const CHECK_TIMEOUT_MS = 1500;
/** Allows for the coarse timers of some browsers. */
const CLOCK_TOLERANCE_MS = 20;

interface Sample {
  roundTripMs: number;
  /** The server's time minus ours. */
  offsetMs: number;
}

/** Pings the server over one socket, to estimate its time and to notice a dead connection. */
export interface ServerClock {
  /** `undefined` until the first answer. */
  now(): number | undefined;
  handlePong(pong: ServerMessages['pong']): void;
  /** Pings at once, and times out sooner than usual. */
  checkConnection(): void;
  stop(): void;
}

/** Two samples disagree if one of the clocks stood still between them, as on a sleeping phone. */
function agree(a: Sample, b: Sample): boolean {
  const maxErrorMs = (a.roundTripMs + b.roundTripMs) / 2 + CLOCK_TOLERANCE_MS;
  return Math.abs(a.offsetMs - b.offsetMs) <= maxErrorMs;
}

export function startServerClock(
  send: (ping: ClientMessages['ping']) => void,
  onTimeout: () => void,
): ServerClock {
  let samples: Sample[] = [];
  let unanswered = 0;
  let checkTimer: ReturnType<typeof setTimeout> | undefined;

  const sortByRoundTrip = (): Sample[] =>
    [...samples].sort((a, b) => a.roundTripMs - b.roundTripMs);

  function ping(): void {
    const median = sortByRoundTrip()[samples.length >> 1];
    send([performance.now(), median?.roundTripMs ?? 0]);
  }

  const timer = setInterval(() => (unanswered++ < MAX_UNANSWERED ? ping() : onTimeout()), PING_MS);
  ping();
  return {
    now() {
      // The shortest round trip has the smallest possible error.
      const [best] = sortByRoundTrip();
      return best && performance.now() + best.offsetMs;
    },
    handlePong([sentAt, serverTime]) {
      const roundTripMs = Math.max(0, performance.now() - sentAt);
      const sample = { roundTripMs, offsetMs: serverTime - (sentAt + roundTripMs / 2) };
      samples = [...samples.filter((old) => agree(old, sample)), sample].slice(-KEPT_SAMPLES);
      unanswered = 0;
      clearTimeout(checkTimer);
      if (samples.length < FIRST_SAMPLES) ping();
    },
    checkConnection() {
      clearTimeout(checkTimer);
      checkTimer = setTimeout(onTimeout, CHECK_TIMEOUT_MS);
      ping();
    },
    stop() {
      clearInterval(timer);
      clearTimeout(checkTimer);
    },
  };
}
