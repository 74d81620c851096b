import type { Entry, Refusal, Ticket } from '../contest';

const TIMEOUT_MS = 4000;
const RETRY_MS = 1500;

const NO_CONNECTION: Refusal = { reason: 'no-connection', message: "Can't reach the server." };
/** The reasons for which the same request may succeed later. */
const TEMPORARY = ['no-connection', 'server-error', 'too-many-requests'];

type Answer<Value> = { ok: true; value: Value } | ({ ok: false } & Refusal);

async function request<Value>(path: string, body?: object): Promise<Answer<Value>> {
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const json = await response.json();
    return response.ok ? { ok: true, value: json } : { ok: false, ...NO_CONNECTION, ...json };
  } catch {
    return { ok: false, ...NO_CONNECTION };
  }
}

export function fetchTopTen(): Promise<Answer<Entry[]>> {
  return request('entries');
}

export function fetchTicket(name: string): Promise<Answer<Ticket>> {
  return request('tickets', { name });
}

/** Sends a game until the server accepts or refuses it. Returns the refusal's message, if any. */
export async function sendEntry(
  id: string,
  replay: string,
  onRetry: () => void,
): Promise<string | undefined> {
  for (;;) {
    const answer = await request('entries', { id, replay });
    // Only this page knows the id. So if it is used, an earlier try arrived and its answer was lost.
    if (answer.ok || answer.reason === 'already-entered') return;
    if (!TEMPORARY.includes(answer.reason)) return answer.message;
    onRetry();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
