import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, test } from 'vitest';
import { WebSocket } from 'ws';
import { connectPlayer, reserveSeat, startServer, waitUntil } from '../testing/players';

const JOIN_ACKNOWLEDGEMENT = Uint8Array.of(10);
const COLYSEUS_PING = Uint8Array.of(18);

/** Opens TCP connections that send nothing. Returns a function that counts those still open. */
async function openIdleSockets({ onTestFinished }, url, count) {
  const sockets = [];
  while (sockets.length < count) {
    const socket = connect(Number(new URL(url).port), '127.0.0.1').resume();
    onTestFinished(() => socket.destroy());
    sockets.push(socket);
    await once(socket, 'connect');
  }
  return () => sockets.filter(({ destroyed }) => !destroyed).length;
}

/** Opens a player's socket, and doesn't acknowledge the join. */
async function joinSilently(url, code) {
  const { processId, sessionId } = await reserveSeat(url, `joinById/${code}`);
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/${processId}/${code}?sessionId=${sessionId}`,
  );
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  await once(socket, 'message');
  return { socket, closed };
}

describe.concurrent('sockets', () => {
  test.for([
    ['for one address', { limits: { connectionsPerAddress: 2 } }],
    ['in total, behind a proxy', { limits: { connections: 2 }, proxies: 1 }],
  ])('idle ones are limited %s, and keep nobody out', async ([, options], context) => {
    const { url } = await startServer(context, options);
    const red = await connectPlayer(context, { url });
    const countOpen = await openIdleSockets(context, url, 150);
    const blue = await connectPlayer(context, { url, name: 'Blue', code: red.code });
    context.expect(countOpen()).toBeLessThanOrEqual(56);
    context.expect([red, blue].map(({ view }) => view().connection)).toEqual(['open', 'open']);
    await waitUntil(() => countOpen() === 0);
  });

  test('one that sends before it acknowledges its join is closed', async (context) => {
    const { url } = await startServer(context);
    const red = await connectPlayer(context, { url });
    const { socket, closed } = await joinSilently(url, red.code);
    socket.send(COLYSEUS_PING);
    socket.send(JOIN_ACKNOWLEDGEMENT);
    context.expect(await closed).toBe(1006);
    context.expect(red.view().connection).toBe('open');
  });

  test('one that never acknowledges its join is closed', async (context) => {
    const { url } = await startServer(context);
    const { closed } = await joinSilently(url, (await connectPlayer(context, { url })).code);
    context.expect(await closed).toBe(1006);
  });

  test("one that doesn't read its replies is closed", async (context) => {
    const { url } = await startServer(context);
    const { socket } = await joinSilently(url, (await connectPlayer(context, { url })).code);
    socket.send(JOIN_ACKNOWLEDGEMENT);
    socket.pause();
    // The server echoes each ping. The pongs keep it from closing the socket for being silent.
    const payload = Buffer.alloc(125);
    let sentBytes = 0;
    for (; socket.readyState === socket.OPEN && sentBytes < 40e6; sentBytes += 1000 * 125) {
      for (let i = 0; i < 1000; i++) socket.ping(payload);
      await new Promise((sent) => socket.pong(undefined, undefined, sent));
      await new Promise((resolve) => setImmediate(resolve));
    }
    socket.terminate();
    context.expect(sentBytes).toBeLessThan(40e6);
  });
});
