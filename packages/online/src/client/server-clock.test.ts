import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startServerClock } from './server-clock';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function connect() {
  const server = { aheadMs: 0, answers: true, now: () => performance.now() + server.aheadMs };
  const onTimeout = vi.fn();
  const clock = startServerClock(([sentAt]) => {
    if (server.answers) setTimeout(() => clock.handlePong([sentAt, server.now() - 20]), 40);
  }, onTimeout);
  vi.advanceTimersByTime(1000);
  return { server, clock, onTimeout };
}

test("after the page's clock has stood still, one ping corrects the server's time", () => {
  const { server, clock } = connect();
  server.aheadMs = 300_000;
  clock.checkConnection();
  vi.advanceTimersByTime(40);
  expect(clock.now()).toBe(server.now());
});

test('a check finds a dead connection within two seconds, and leaves a live one alone', () => {
  const { server, clock, onTimeout } = connect();
  clock.checkConnection();
  vi.advanceTimersByTime(10_000);
  expect(onTimeout).not.toHaveBeenCalled();
  server.answers = false;
  clock.checkConnection();
  vi.advanceTimersByTime(2000);
  expect(onTimeout).toHaveBeenCalled();
});
