import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { expect, test, vi } from 'vitest';
import { connectPlayer, startServer } from '../testing/players';

async function startHostsColyseus({ onTestFinished }) {
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  await server.listen(0, '127.0.0.1');
  onTestFinished(() => server.gracefullyShutdown(false));
}

test('a second copy of the module outlives the first, as when Vite restarts', async (context) => {
  const first = await startServer(context);
  vi.resetModules();
  const { createSnakeServer } = await import('./index');
  const second = await createSnakeServer({ port: 0 });
  context.onTestFinished(second.close);
  await first.close();
  expect((await connectPlayer(context, { url: second.url })).view().connection).toBe('open');
});

test("a host's own Colyseus server is left alone, and the reason is given", async (context) => {
  await startHostsColyseus(context);
  const { driver } = matchMaker;
  await expect(startServer(context)).rejects.toThrow('already runs a Colyseus server');
  expect(matchMaker.driver).toBe(driver);
});

test('one that the host starts later fails our health check, and outlives us', async (context) => {
  const ours = await startServer(context);
  await startHostsColyseus(context);
  expect((await fetch(`${ours.url}/health`)).status).toBe(503);
  await ours.close();
  expect(matchMaker.state).toBe(matchMaker.MatchMakerState.READY);
});
