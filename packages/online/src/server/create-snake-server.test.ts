import { matchMaker } from '@colyseus/core';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import {
  connectPlayer,
  connectRawClient,
  requestSeat,
  reserveSeat,
  startServer,
} from '../testing/players';
import { createSnakeServer } from './index';

const MAKE = 'create/snake';

test.for([
  [undefined, 'http://localhost:5173', 'ok'],
  [undefined, 'http://[::1]:80', 'ok'],
  [undefined, 'http://localhost.example.com', 'origin-refused'],
  [undefined, 'null', 'origin-refused'],
  [['https://Example.com/games/'], 'https://example.com', 'ok'],
  [['https://example.com'], 'http://example.com', 'origin-refused'],
  [['https://example.com'], 'http://localhost:5173', 'origin-refused'],
])('with the origins %j, a page at %s gets: %s', async ([origins, origin, code], context) => {
  const { url } = await startServer(context, { origins });
  expect(await requestSeat(url, MAKE, {}, { origin })).toBe(code);
  const socket = new WebSocket(url.replace('http', 'ws'), { origin });
  const opened = await once(socket, 'open').then(
    () => (socket.close(), 'ok'),
    ({ message }) => message,
  );
  expect(opened).toMatch(code === 'ok' ? 'ok' : '403');
});

test('a socket whose URL is not a path is refused, and the server lives', async (context) => {
  const { url } = await startServer(context);
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': btoa('sixteen letters.'),
  };
  const signal = AbortSignal.timeout(10_000);
  const [response] = await once(request(url, { path: '*[', headers, signal }).end(), 'response');
  expect([response.resume().statusCode, await requestSeat(url, MAKE, {})]).toEqual([403, 'ok']);
});

test('wrong codes are counted, whatever address a client claims, and right ones are not', async (context) => {
  const { url } = await startServer(context, { limits: { wrongCodesPerMinute: 2 } });
  const { code } = await connectPlayer(context, { url });
  const answers = [];
  for (let i = 0; i < 3; i++) await connectRawClient(url, code);
  for (const tried of ['AAAAAAAA', 'BBBBBBBB', 'CCCCCCCC', code]) {
    const headers = { 'x-forwarded-for': `192.0.2.${answers.length}` };
    answers.push(await requestSeat(url, `joinById/${tried}`, {}, headers));
  }
  expect(answers).toEqual(['no-such-room', 'no-such-room', 'too-fast', 'too-fast']);
});

test('a class that types one wrong code can still join with the right one', async (context) => {
  const { url } = await startServer(context);
  const { roomId: code } = await reserveSeat(url, MAKE);
  const tryAtOnce = async (tried) => {
    const answers = Array.from({ length: 30 }, () => requestSeat(url, `joinById/${tried}`, {}));
    return [...new Set(await Promise.all(answers))];
  };
  expect([await tryAtOnce('AAAAAAAA'), await tryAtOnce(code)]).toEqual([['no-such-room'], ['ok']]);
});

test('wrong codes that are tried at once keep to the limit, with a slow Redis', async (context) => {
  const { url } = await startServer(context, { limits: { wrongCodesPerMinute: 2 } });
  const findOne = vi.spyOn(matchMaker.driver, 'findOne').mockImplementation(() => sleep(200));
  context.onTestFinished(() => findOne.mockRestore());
  const answers = [...'ABCD'].map((letter) => requestSeat(url, `joinById/${letter.repeat(8)}`, {}));
  expect((await Promise.all(answers)).sort().join()).toBe(
    'no-such-room,no-such-room,too-fast,too-fast',
  );
});

test("one address's rooms leave space for another's", async (context) => {
  const { url } = await startServer(context, { proxies: 1, limits: { roomsPerAddress: 1 } });
  const from = (address) => requestSeat(url, MAKE, {}, { 'x-forwarded-for': address });
  const answers = [await from('192.0.2.1'), await from('192.0.2.1'), await from('192.0.2.2')];
  expect(answers).toEqual(['ok', 'server-full', 'ok']);
});

test('behind a proxy, each address has its own request limit', async (context) => {
  const { url } = await startServer(context, { proxies: 1, limits: { requestsPerMinute: 1 } });
  const from = (address) => requestSeat(url, MAKE, {}, { 'x-forwarded-for': address });
  expect([await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')]).toEqual([
    'ok',
    'ok',
    'too-fast',
  ]);
});

test("one server's rooms can't be joined through another in the same process", async (context) => {
  const { code } = await connectPlayer(context, { url: (await startServer(context)).url });
  expect(await requestSeat((await startServer(context)).url, `joinById/${code}`, {})).toBe(
    'no-such-room',
  );
});

test.for([
  [{ rooms: 1 }, false],
  [{ roomsPerAddress: 1 }, false],
  [{ connections: 1 }, true],
  [{ connectionsPerAddress: 1 }, true],
])('past %j the server is full, until someone leaves', async ([limits, joins], context) => {
  const { url } = await startServer(context, { limits });
  const red = await connectPlayer(context, { url });
  const blue = await connectPlayer(context, { url, code: joins ? red.code : undefined });
  expect([red.view().connection, blue.view().error.code]).toEqual(['open', 'server-full']);
  red.leave();
  await expect.poll(() => requestSeat(url, MAKE, {})).toBe('ok');
});

test('rooms that are asked for at once keep to the limit, with a slow Redis', async (context) => {
  const { url } = await startServer(context, { limits: { rooms: 1 } });
  const findOne = vi.spyOn(matchMaker.driver, 'findOne').mockImplementation(() => sleep(200));
  context.onTestFinished(() => findOne.mockRestore());
  const answers = await Promise.all([requestSeat(url, MAKE, {}), requestSeat(url, MAKE, {})]);
  expect(answers.sort()).toEqual(['ok', 'server-full']);
});

test.for([
  [{ port: 70_000 }, 'port'],
  [{ origins: ['example.com'] }, 'origins.0: expected an address'],
  [{ limits: { room: 1 } }, '"room"'],
  [{ redis: 'redis://127.0.0.1' }, '"redis"'],
])('a wrong option is named: %j', async ([options, message]) => {
  await expect(createSnakeServer(options)).rejects.toThrow(message);
});

test('a port that is taken is named', async (context) => {
  const port = Number(new URL((await startServer(context)).url).port);
  await expect(createSnakeServer({ port })).rejects.toThrow(
    `address already in use 127.0.0.1:${port}`,
  );
});
