import { matchMaker } from '@colyseus/core';
import { createEngine, defaultEngine, defineTwist } from '@snake/core';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { enter, enterRaw, knock, startServer, until } from '../testing/players';
import { createSnakeServer } from './index';

const MAKE = 'create/snake';
const engineWith = (version) => createEngine([defineTwist({ name: 'acme/combo', version })]);

test.for([
  [{ protocol: 2, name: { given: 'Kim' } }, 'other-protocol'],
  [{ twists: [] }, 'bad-message'],
  ['{"protocol":', 'bad-message'],
  [{ name: ' \u200b\u3164' }, 'bad-name'],
  [{ name: 'x'.repeat(21) }, 'bad-name'],
  [{ name: '🐍'.repeat(20) }, 'ok'],
  [{ rules: '[]' }, 'bad-rules'],
  [{ rules: '{' }, 'bad-rules'],
  [{ rules: '{"cols":"wide"}' }, 'bad-rules'],
  [{ rules: '{"snakes":1}' }, 'bad-rules'],
  [{ rules: '{"snakes":9}' }, 'bad-rules'],
  [{ rules: '{"snakes":8,"cols":2,"rows":2}' }, 'bad-rules'],
  [{ rules: '{"twists":["crates"]}' }, 'other-twists'],
  [{ rules: ' '.repeat(200_001) }, 'too-large'],
  [{ rules: ' '.repeat(300_000) }, 'too-large'],
])('a request is answered with its cause: %#', async ([body, code], context) => {
  const { url } = await startServer(context);
  expect(await knock(url, MAKE, body)).toBe(code);
});

test.for([
  { cols: 500, rows: 500 },
  { speed: { tickMs: 1 } },
  { speed: { factor: 0.5, minTickMs: 1 } },
  { food: { count: 101 } },
  { timeLimitMs: 600_001 },
  { cols: 100, rows: 100, lives: 99, snakes: 8 },
])('dear rules are refused before any board is built: %j', async (rules, context) => {
  const createGame = vi.fn(defaultEngine.createGame);
  const { url } = await startServer(context, { engine: { ...defaultEngine, createGame } });
  expect(await knock(url, MAKE, { rules: JSON.stringify(rules) })).toBe('too-dear');
  expect(createGame).not.toHaveBeenCalled();
});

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
  expect(await knock(url, MAKE, {}, { origin })).toBe(code);
  const socket = new WebSocket(url.replace('http', 'ws'), { origin });
  const opened = await once(socket, 'open').then(
    () => (socket.close(), 'ok'),
    ({ message }) => message,
  );
  expect(opened).toMatch(code === 'ok' ? 'ok' : '403');
});

test('a socket whose address is no path is refused, and the server lives', async (context) => {
  const { url } = await startServer(context);
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': btoa('sixteen letters.'),
  };
  const signal = AbortSignal.timeout(10_000);
  const [response] = await once(request(url, { path: '*[', headers, signal }).end(), 'response');
  expect([response.resume().statusCode, await knock(url, MAKE, {})]).toEqual([403, 'ok']);
});

test('a very long name is refused unread', async (context) => {
  const { url } = await startServer(context);
  const name = `a${'\u0301\u0316'.repeat(1000)}`;
  const normalize = vi.spyOn(String.prototype, 'normalize');
  context.onTestFinished(() => normalize.mockRestore());
  expect(await knock(url, MAKE, { name })).toBe('bad-name');
  expect(normalize.mock.contexts.includes(name)).toBe(false);
});

test('a better name lets in someone who was refused, and clears the refusal', async (context) => {
  const { url } = await startServer(context);
  const red = await enter(context, { url, name: '' });
  expect(red.view().error.code).toBe('bad-name');
  red.configure({ url, name: 'R' });
  expect(red.view().connection).toBe('connecting');
  await until(() => red.view().roster);

  red.configure({ url, name: '' });
  await until(() => red.view().error);
  red.configure({ url, name: 'Red' });
  await until(() => red.view().roster.people[0].name === 'Red');
  expect(red.view().error).toBeNull();
});

test('wrong codes are counted, whatever address a stranger claims, and right ones are not', async (context) => {
  const { url } = await startServer(context, { limits: { wrongCodesPerMinute: 2 } });
  const { code } = await enter(context, { url });
  const answers = [];
  for (let i = 0; i < 3; i++) await enterRaw(url, code);
  for (const tried of ['AAAAAAAA', 'BBBBBBBB', 'CCCCCCCC', code]) {
    const headers = { 'x-forwarded-for': `192.0.2.${answers.length}` };
    answers.push(await knock(url, `joinById/${tried}`, {}, headers));
  }
  expect(answers).toEqual(['no-such-room', 'no-such-room', 'too-fast', 'too-fast']);
});

test('behind a proxy, each address has its own allowance', async (context) => {
  const { url } = await startServer(context, { proxies: 1, limits: { requestsPerMinute: 1 } });
  const from = (address) => knock(url, MAKE, {}, { 'x-forwarded-for': address });
  expect([await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')]).toEqual([
    'ok',
    'ok',
    'too-fast',
  ]);
});

test('a wrong token takes no seat, and does not tell that the room is there', async (context) => {
  const { url } = await startServer(context);
  const red = await enter(context, { url });
  expect(await knock(url, `reconnect/${red.code}`, { reconnectionToken: 'guess' })).toBe(
    'no-such-room',
  );
  expect(red.view().connection).toBe('open');
});

test("one server's rooms can't be joined through another in the same process", async (context) => {
  const { code } = await enter(context, { url: (await startServer(context)).url });
  expect(await knock((await startServer(context)).url, `joinById/${code}`, {})).toBe(
    'no-such-room',
  );
});

test.for([
  [{ rooms: 1 }, false],
  [{ connections: 1 }, true],
  [{ connectionsPerAddress: 1 }, true],
])('past %j the server is full, until someone leaves', async ([limits, joins], context) => {
  const { url } = await startServer(context, { limits });
  const red = await enter(context, { url });
  const blue = await enter(context, { url, code: joins ? red.code : undefined });
  expect([red.view().connection, blue.view().error.code]).toEqual(['open', 'server-full']);
  red.stop();
  await expect.poll(() => knock(url, MAKE, {})).toBe('ok');
});

test('rooms that are asked for at once keep to the limit, with a slow Redis', async (context) => {
  const { url } = await startServer(context, { limits: { rooms: 1 } });
  const findOne = vi.spyOn(matchMaker.driver, 'findOne').mockImplementation(() => sleep(200));
  context.onTestFinished(() => findOne.mockRestore());
  const answers = await Promise.all([knock(url, MAKE, {}), knock(url, MAKE, {})]);
  expect(answers.sort()).toEqual(['ok', 'server-full']);
});

test('a room holds sixteen people, who each have a name of their own', async (context) => {
  const { url } = await startServer(context);
  const red = await enter(context, { url, name: ' <b>\u202eRed\n' });
  for (let i = 1; i < 16; i++) await enterRaw(url, red.code);
  expect((await enter(context, { url, code: red.code })).view().error.code).toBe('room-full');
  const names = red.view().roster.people.map(({ name }) => name);
  expect(names.slice(0, 3)).toEqual(['<b>Red', 'Stranger', 'Stranger 2']);
});

test('a page with another version of a twist is kept from the rules that need it', async (context) => {
  const { url } = await startServer(context, { engine: engineWith(2) });
  const rules = { twists: ['acme/combo'] };
  const red = await enter(context, { url, rules, engine: engineWith(2) });
  const blue = await enter(context, { url, name: 'Blue', code: red.code, engine: engineWith(1) });
  expect(blue.view().error).toMatchObject({
    code: 'other-twists',
    message: expect.stringContaining('acme/combo'),
  });

  red.setRules({});
  await until(() => !red.view().rules.twists);
  blue.retry();
  await until(() => blue.view().roster);
  red.setRules(rules);
  await until(() => red.view().error);
  expect(red.view().error.message).toContain('Blue\'s page lacks the twist "acme/combo"');
});

test.for([
  ['a flood', (room) => Array.from({ length: 500 }, () => room.send('ping', [0, 0])), 'too-fast'],
  [
    'a flood of catch-ups',
    (room) => Array.from({ length: 30 }, () => room.send('sync', null)),
    'too-fast',
  ],
  ['an unknown type', (room) => room.send('constructor', {}), 'bad-message'],
  ['a malformed turn', (room) => room.send('turn', [-1, 'sideways']), 'bad-message'],
])('%s closes that connection alone', async ([, misbehave, code], context) => {
  const { url } = await startServer(context);
  const red = await enter(context, { url });
  const { room, heard, left } = await enterRaw(url, red.code);
  misbehave(room);
  await left;
  expect([heard.closed.code, red.view().connection]).toEqual([code, 'open']);
  await until(() => red.view().roster.people.length === 1);
});

test('a message that is too large closes its socket with the code that says so', async (context) => {
  const { url } = await startServer(context);
  const { room, left } = await enterRaw(url, (await enter(context, { url })).code);
  room.send('name', 'x'.repeat(300_000));
  expect(await left).toBe(1009);
});

test('our own client stays within the rate, however often the rules change', async (context) => {
  const red = await enter(context, { url: (await startServer(context)).url });
  for (let cols = 10; cols <= 60; cols++) red.setRules({ cols });
  await until(() => red.view().rules.cols === 60);
  expect(red.view().error).toBeNull();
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
