import { createEngine, defaultEngine, defineTwist } from '@snake/core';
import { expect, test, vi } from 'vitest';
import {
  connectPlayer,
  connectRawClient,
  requestSeat,
  startServer,
  waitUntil,
} from '../testing/players';

const MAKE = 'create/snake';
const engineWith = (version) => createEngine([defineTwist({ name: 'acme/combo', version })]);

test.for([
  [{ protocol: 99, name: { given: 'Kim' } }, 'other-protocol'],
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
  expect(await requestSeat(url, MAKE, body)).toBe(code);
});

test.for([
  { cols: 500, rows: 500 },
  { speed: { tickMs: 1 } },
  { speed: { factor: 0.5, minTickMs: 1 } },
  { food: { count: 101 } },
  { timeLimitMs: 600_001 },
])('expensive rules are refused before any board is built: %j', async (rules, context) => {
  const createGame = vi.fn(defaultEngine.createGame);
  const { url } = await startServer(context, { engine: { ...defaultEngine, createGame } });
  expect(await requestSeat(url, MAKE, { rules: JSON.stringify(rules) })).toBe('too-dear');
  expect(createGame).not.toHaveBeenCalled();
});

test('a very long name is refused unread', async (context) => {
  const { url } = await startServer(context);
  const name = `a${'\u0301\u0316'.repeat(1000)}`;
  const normalize = vi.spyOn(String.prototype, 'normalize');
  context.onTestFinished(() => normalize.mockRestore());
  expect(await requestSeat(url, MAKE, { name })).toBe('bad-name');
  expect(normalize.mock.contexts.includes(name)).toBe(false);
});

test('a better name lets in someone who was refused, and clears the refusal', async (context) => {
  const { url } = await startServer(context);
  const red = await connectPlayer(context, { url, name: '' });
  expect(red.view().error.code).toBe('bad-name');
  red.configure({ url, name: 'R' });
  expect(red.view().connection).toBe('connecting');
  await waitUntil(() => red.view().roster);

  red.configure({ url, name: '' });
  await waitUntil(() => red.view().error);
  red.configure({ url, name: 'Red' });
  await waitUntil(() => red.view().roster.members[0].name === 'Red');
  expect(red.view().error).toBeNull();
});

test('a room holds sixteen people, who each have a name of their own', async (context) => {
  const { url } = await startServer(context);
  const red = await connectPlayer(context, { url, name: ' <b>\u202eRed\n' });
  for (let i = 1; i < 16; i++) await connectRawClient(url, red.code);
  expect((await connectPlayer(context, { url, code: red.code })).view().error.code).toBe(
    'room-full',
  );
  const names = red.view().roster.members.map(({ name }) => name);
  expect(names.slice(0, 3)).toEqual(['<b>Red', 'Stranger', 'Stranger 2']);
});

test('a page with another version of a twist is kept from the rules that need it', async (context) => {
  const { url } = await startServer(context, { engine: engineWith(2) });
  const rules = { twists: ['acme/combo'] };
  const red = await connectPlayer(context, { url, rules, engine: engineWith(2) });
  const blue = await connectPlayer(context, {
    url,
    name: 'Blue',
    code: red.code,
    engine: engineWith(1),
  });
  expect(blue.view().error).toMatchObject({
    code: 'other-twists',
    message: expect.stringContaining('acme/combo'),
  });

  red.setRules({});
  await waitUntil(() => !red.view().rules.twists);
  blue.retry();
  await waitUntil(() => blue.view().roster);
  red.setRules(rules);
  await waitUntil(() => red.view().error);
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
  const red = await connectPlayer(context, { url });
  const { room, heard, left } = await connectRawClient(url, red.code);
  misbehave(room);
  await left;
  expect([heard.closed.code, red.view().connection]).toEqual([code, 'open']);
  await waitUntil(() => red.view().roster.members.length === 1);
});

test('a message that is too large closes its socket with the code that says so', async (context) => {
  const { url } = await startServer(context);
  const { room, left } = await connectRawClient(url, (await connectPlayer(context, { url })).code);
  room.send('name', 'x'.repeat(300_000));
  expect(await left).toBe(1009);
});

test('our own client stays within the rate, however often the rules change', async (context) => {
  const red = await connectPlayer(context, { url: (await startServer(context)).url });
  for (let cols = 10; cols <= 60; cols++) red.setRules({ cols });
  await waitUntil(() => red.view().rules.cols === 60);
  expect(red.view().error).toBeNull();
});
