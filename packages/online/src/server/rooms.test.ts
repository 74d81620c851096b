import { createEngine, defineTwist, resolveOptions, selectHead, selectScore } from '@snake/core';
import { playReplay } from '@snake/core/replay';
import { describe, test, vi } from 'vitest';
import {
  ENDLESS,
  connectPlayer,
  connectRawClient,
  startGame,
  RED_LOSES,
  startServer,
  waitUntil,
} from '../testing/players';
import { startProxy } from '../testing/proxy';

const names = ({ view }) => view().roster.members.map(({ name }) => name);
const ended = (...players) => waitUntil(() => players.every(({ view }) => view().game?.end));
const faulty = (onTick) => createEngine([defineTwist({ name: 'acme/fault', version: 1, onTick })]);
const logged = vi.spyOn(console, 'error').mockImplementation(() => {});

describe.concurrent('a room', () => {
  test('plays a game, keeps a tally, and seats a latecomer for the rematch', async (context) => {
    const { expect } = context;
    const { url } = await startServer(context);
    const red = await connectPlayer(context, {
      url,
      rules: { ...RED_LOSES, snakes: [...RED_LOSES.snakes, {}] },
    });
    const blue = await connectPlayer(context, {
      url,
      name: 'Blue',
      code: ` ${red.code.toLowerCase()} `,
    });
    await startGame(red, blue);
    const green = await connectPlayer(context, { url, name: 'Green', code: red.code });
    await ended(red, blue, green);

    expect([red, blue, green].map(({ view }) => view().game.player)).toEqual([0, 1, null]);
    const { state, end } = green.view().game;
    expect([state.tick, end.winner]).toEqual([4, 1]);
    for (const { view } of [red, blue]) expect(playReplay(view().game.end.replay)).toEqual(state);
    await waitUntil(() => red.view().roster.members[1].wins === 1);

    await startGame(red, blue, green);
    expect(green.view().game.player).toBe(2);
    expect(green.view().game.state.options.seed).not.toBe(state.options.seed);
  });

  test('counts a silent connection as dropped, and keeps one that only answers pings', async (context) => {
    const { expect, onTestFinished } = context;
    const { url } = await startServer(context);
    let delayMs = 0;
    const proxy = await startProxy(url, () => delayMs);
    onTestFinished(proxy.close);
    const red = await connectPlayer(context, { url, rules: ENDLESS });
    await connectRawClient(url, red.code);
    const { heard } = await connectRawClient(proxy.url, red.code);
    await waitUntil(() => heard.roster);

    delayMs = 60_000;
    await waitUntil(() => red.view().roster.members.some(({ isAway }) => isAway));
    expect(red.view().roster.members.map(({ isAway }) => isAway)).toEqual([false, false, true]);
  });

  test('keeps the seat of someone who drops, and a bot steers until they are back', async (context) => {
    const { expect, onTestFinished } = context;
    const { url } = await startServer(context);
    const proxy = await startProxy(url);
    onTestFinished(proxy.close);
    const red = await connectPlayer(context, {
      url: proxy.url,
      rules: { ...RED_LOSES, atWall: 'stop' },
    });
    const blue = await connectPlayer(context, { url, name: 'Blue', code: red.code });
    await startGame(red, blue);

    proxy.cut();
    await waitUntil(() => blue.view().roster.members[0].isAway);
    expect(red.view().connection).toBe('reconnecting');
    await waitUntil(() => blue.replay().turns.some(([, , player]) => player === 0));

    proxy.restore();
    await waitUntil(() => !blue.view().roster.members[0].isAway && red.view().game.state.tick > 0);
    expect([red.view().connection, red.view().game.player, names(red)]).toEqual([
      'open',
      0,
      ['Red', 'Blue'],
    ]);
  });

  test('keeps the seat of someone who drops again while coming back', async (context) => {
    const { url } = await startServer(context);
    const proxy = await startProxy(url, () => 100);
    context.onTestFinished(proxy.close);
    const red = await connectPlayer(context, { url: proxy.url });
    const blue = await connectPlayer(context, { url, name: 'Blue', code: red.code });
    const isAway = () => blue.view().roster.members[0].isAway;

    proxy.cut();
    await waitUntil(isAway);
    proxy.restore();
    // The server has let Red in, and Red is yet to hear of it.
    await waitUntil(() => !isAway());
    proxy.cut();
    proxy.restore();
    await waitUntil(() => red.view().connection === 'open' && !isAway());
    context.expect(names(blue)).toEqual(['Red', 'Blue']);
  });

  test('outlives its maker, whose role passes on with the rules and their note', async (context) => {
    const { url } = await startServer(context);
    const red = await connectPlayer(context, { url });
    const blue = await connectPlayer(context, { url, name: 'Blue', code: red.code });
    blue.setRules({ cols: 9 });
    await waitUntil(() => blue.view().error);
    context
      .expect([blue.view().error.code, blue.view().rules])
      .toEqual(['not-maker', { snakes: 4 }]);

    red.setRules({ cols: 12 }, 'Narrow');
    await waitUntil(() => blue.view().rulesNote === 'Narrow');
    red.leave();
    await waitUntil(() => names(blue).length === 1);
    context.expect(blue.view()).toMatchObject({ rules: { cols: 12 }, rulesNote: 'Narrow' });
    blue.setRules({ cols: 9 });
    await waitUntil(() => blue.view().rules.cols === 9);
  });

  test('takes back a maker who tries again, and makes no other', async (context) => {
    const { url } = await startServer(context, { limits: { messagesPerSecond: 9 } });
    const red = await connectPlayer(context, { url });
    await connectRawClient(url, red.code);
    red.setRules({});
    await waitUntil(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('too-fast');

    red.retry();
    await waitUntil(() => red.view().roster);
    context.expect([red.view().code, names(red)]).toEqual([red.code, ['Stranger', 'Red']]);
  });

  test('keeps the goal of a game in which nothing kills, beside its ten minutes', async (context) => {
    const { url } = await startServer(context);
    const rules = { snakes: 2, twists: ['peaceful'] };
    const red = await connectPlayer(context, { url, rules, rivals: 'easy' });
    await startGame(red);
    const { goal } = resolveOptions(rules);
    context.expect(red.view().game.state.options).toMatchObject({ goal, timeLimitMs: 600_000 });
  });

  test("takes no turn from a watcher, and nobody's for another snake", async (context) => {
    const { url } = await startServer(context);
    const red = await connectPlayer(context, { url, rules: ENDLESS });
    const player = await connectRawClient(url, red.code);
    const watcher = await connectRawClient(url, red.code);
    player.room.send('ready', true);
    await startGame(red);

    watcher.room.send('turn', [0, 'down']);
    watcher.room.send('rivals', 'hard');
    player.room.send('turn', [0, 'up']);
    player.room.send('turn', [0, 'up', 0]);
    await waitUntil(() => red.replay().ticks > 2);
    context.expect(red.replay().turns.filter(([tick]) => tick === 0)).toEqual([[0, 'up', 1]]);
    context
      .expect([watcher.heard.refused.code, player.heard.closed.code])
      .toEqual(['not-maker', 'bad-message']);
  });

  test("is ended by a twist's fault, and another room plays on", async (context) => {
    const engine = faulty(() => JSON.parse('{'));
    const { url } = await startServer(context, { engine });
    const rules = { snakes: 2, twists: ['acme/fault'] };
    const other = await connectPlayer(context, { url, rules: ENDLESS, rivals: 'easy' });
    const red = await connectPlayer(context, { url, rules, engine: faulty(() => {}) });
    const blue = await connectPlayer(context, { url, code: red.code, engine: faulty(() => {}) });
    await Promise.all([startGame(other), startGame(red, blue)]);

    await waitUntil(() => red.view().error);
    context.expect(red.view().error.code).toBe('room-ended');
    context.expect(logged).toHaveBeenCalledWith(context.expect.any(SyntaxError));
    const head = selectHead(other.view().game.state);
    await waitUntil(() => selectHead(other.view().game.state).x !== head.x);
  });

  test('tells a page that plays a twist otherwise, though by the same version', async (context) => {
    const scoring = (points) =>
      createEngine([
        defineTwist({ name: 'acme/tip', version: 1, onTick: (game) => game.addScore(0, points) }),
      ]);
    const { url } = await startServer(context, { engine: scoring(1) });
    const rules = { ...ENDLESS, twists: ['acme/tip'] };
    const red = await connectPlayer(context, { url, rules, rivals: 'easy', engine: scoring(2) });
    await startGame(red);
    await waitUntil(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('other-twists');
  });

  test('tells a page on which a twist throws', async (context) => {
    const { url } = await startServer(context, { engine: faulty(() => {}) });
    const rules = { snakes: 2, twists: ['acme/fault'] };
    const engine = faulty(() => decodeURI('%'));
    const red = await connectPlayer(context, { url, rules, rivals: 'easy', engine });
    await startGame(red);
    await waitUntil(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('other-twists');
    context.expect(logged).toHaveBeenCalledWith(context.expect.any(URIError));
  });

  test('shares twist options and food that is not replaced', async (context) => {
    const tip = defineTwist({
      name: 'acme/tip',
      version: 1,
      options: { points: 1 },
      onSetUp: (game) => game.addScore(1, game.twistOptions.points),
    });
    const engine = createEngine([tip]);
    const { url } = await startServer(context, { engine });
    const rules = {
      ...RED_LOSES,
      twists: ['acme/tip'],
      twistOptions: { 'acme/tip': { points: 70 } },
      food: { at: [{ x: 14, y: 2 }], replace: false },
    };
    const red = await connectPlayer(context, { url, rules, engine });
    const blue = await connectPlayer(context, { url, name: 'Blue', code: red.code, engine });
    await startGame(red, blue);
    await ended(red, blue);
    const { state, end } = blue.view().game;
    context.expect([state.tick, selectScore(state, 1), end.winner]).toEqual([1, 70, 1]);
  });

  test('keeps a "ready" that follows new rules, and clears a refusal when a game begins', async (context) => {
    const { url } = await startServer(context);
    const red = await connectPlayer(context, { url });
    const blue = await connectPlayer(context, { url, name: 'Blue', code: red.code });
    red.setRules({ cols: 9 });
    red.setReady(true);
    await waitUntil(() => blue.view().roster.members[0].isReady);
    red.setRules({ cols: 500, rows: 500 });
    await waitUntil(() => red.view().error);
    context
      .expect(red.view().error.values)
      .toEqual({ unit: 'cells', amount: 250_000, max: 10_000 });
    blue.setReady(true);
    await waitUntil(() => red.view().game);
    context.expect([red.view().error, red.view().game.state.options.cols]).toEqual([null, 9]);
  });

  test('closes when idle', async (context) => {
    const { url } = await startServer(context, { limits: { idleMs: 2500 } });
    const red = await connectPlayer(context, { url });
    await waitUntil(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('room-idle');
  });

  test('tells its players when the server stops', async (context) => {
    const server = await startServer(context);
    const red = await connectPlayer(context, { url: server.url, rules: ENDLESS, rivals: 'easy' });
    await startGame(red);
    await server.close();
    await waitUntil(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('room-ended');

    red.retry();
    await waitUntil(() => red.view().error?.code === 'server-down');
  });
});
