import { createEngine, defineTwist, resolveOptions, selectHead } from '@snake/core';
import { playReplay } from '@snake/core/replay';
import { describe, test, vi } from 'vitest';
import {
  ENDLESS,
  enter,
  enterRaw,
  playTogether,
  RED_LOSES,
  startServer,
  until,
} from '../testing/players';
import { startProxy } from '../testing/proxy';

const names = ({ view }) => view().roster.people.map(({ name }) => name);
const ended = (...players) => until(() => players.every(({ view }) => view().shown?.end));
const faulty = (onTick) => createEngine([defineTwist({ name: 'acme/fault', version: 1, onTick })]);
const logged = vi.spyOn(console, 'error').mockImplementation(() => {});

describe.concurrent('a room', () => {
  test('plays a game, keeps a tally, and seats a latecomer for the rematch', async (context) => {
    const { expect } = context;
    const { url } = await startServer(context);
    const red = await enter(context, {
      url,
      rules: { ...RED_LOSES, snakes: [...RED_LOSES.snakes, {}] },
    });
    const blue = await enter(context, { url, name: 'Blue', code: ` ${red.code.toLowerCase()} ` });
    await playTogether(red, blue);
    const green = await enter(context, { url, name: 'Green', code: red.code });
    await ended(red, blue, green);

    expect([red, blue, green].map(({ view }) => view().shown.player)).toEqual([0, 1, null]);
    const { state, end } = green.view().shown;
    expect([state.tick, end.winner]).toEqual([4, 1]);
    for (const { view } of [red, blue]) expect(playReplay(view().shown.end.replay)).toEqual(state);
    await until(() => red.view().roster.people[1].wins === 1);

    await playTogether(red, blue, green);
    expect(green.view().shown.player).toBe(2);
    expect(green.view().shown.state.options.seed).not.toBe(state.options.seed);
  });

  test('counts a silent line as dropped, and keeps one that only answers pings', async (context) => {
    const { expect, onTestFinished } = context;
    const { url } = await startServer(context);
    let delayMs = 0;
    const proxy = await startProxy(url, () => delayMs);
    onTestFinished(proxy.close);
    const red = await enter(context, { url, rules: ENDLESS });
    await enterRaw(url, red.code);
    const { heard } = await enterRaw(proxy.url, red.code);
    await until(() => heard.roster);

    delayMs = 60_000;
    await until(() => red.view().roster.people.some(({ isAway }) => isAway));
    expect(red.view().roster.people.map(({ isAway }) => isAway)).toEqual([false, false, true]);
  });

  test('keeps the seat of someone who drops, and a bot steers until they are back', async (context) => {
    const { expect, onTestFinished } = context;
    const { url } = await startServer(context);
    const proxy = await startProxy(url);
    onTestFinished(proxy.close);
    const red = await enter(context, { url: proxy.url, rules: { ...RED_LOSES, atWall: 'stop' } });
    const blue = await enter(context, { url, name: 'Blue', code: red.code });
    await playTogether(red, blue);

    proxy.cut();
    await until(() => blue.view().roster.people[0].isAway);
    expect(red.view().connection).toBe('reconnecting');
    await until(() => blue.replay().turns.some(([, , player]) => player === 0));

    proxy.mend();
    await until(() => !blue.view().roster.people[0].isAway && red.view().shown.state.tick > 0);
    expect([red.view().connection, red.view().shown.player, names(red)]).toEqual([
      'open',
      0,
      ['Red', 'Blue'],
    ]);
  });

  test('keeps the seat of someone who drops again while coming back', async (context) => {
    const { url } = await startServer(context);
    const proxy = await startProxy(url, () => 100);
    context.onTestFinished(proxy.close);
    const red = await enter(context, { url: proxy.url });
    const blue = await enter(context, { url, name: 'Blue', code: red.code });
    const isAway = () => blue.view().roster.people[0].isAway;

    proxy.cut();
    await until(isAway);
    proxy.mend();
    // The server has let Red in, and Red is yet to hear of it.
    await until(() => !isAway());
    proxy.cut();
    proxy.mend();
    await until(() => red.view().connection === 'open' && !isAway());
    context.expect(names(blue)).toEqual(['Red', 'Blue']);
  });

  test('outlives its maker, whose say over the rules passes on', async (context) => {
    const { url } = await startServer(context);
    const red = await enter(context, { url });
    const blue = await enter(context, { url, name: 'Blue', code: red.code });
    blue.setRules({ cols: 9 });
    await until(() => blue.view().error);
    context
      .expect([blue.view().error.code, blue.view().rules])
      .toEqual(['not-maker', { snakes: 4 }]);

    red.stop();
    await until(() => names(blue).length === 1);
    blue.setRules({ cols: 9 });
    await until(() => blue.view().rules.cols === 9);
  });

  test('takes back a maker who tries again, and makes no other', async (context) => {
    const { url } = await startServer(context, { limits: { messagesPerSecond: 9 } });
    const red = await enter(context, { url });
    await enterRaw(url, red.code);
    red.setRules({});
    await until(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('too-fast');

    red.retry();
    await until(() => red.view().roster);
    context.expect([red.view().code, names(red)]).toEqual([red.code, ['Stranger', 'Red']]);
  });

  test('keeps the goal of a game in which nothing kills, beside its ten minutes', async (context) => {
    const { url } = await startServer(context);
    const rules = { snakes: 2, twists: ['peaceful'] };
    const red = await enter(context, { url, rules, rivals: 'easy' });
    await playTogether(red);
    const { goal } = resolveOptions(rules);
    context.expect(red.view().shown.state.options).toMatchObject({ goal, timeLimitMs: 600_000 });
  });

  test('ends a game in which only rivals are left', async (context) => {
    const { url } = await startServer(context);
    const rules = {
      ...RED_LOSES,
      snakes: [...RED_LOSES.snakes, { cells: [{ x: 0, y: 8 }], score: 9 }],
    };
    const red = await enter(context, { url, rules, rivals: 'normal' });
    await playTogether(red);
    await ended(red);
    context.expect(red.view().shown.end).toMatchObject({ winner: 2, replay: { ticks: 4 } });
    await until(() => red.view().roster.rivalWins[1] === 1);
  });

  test("takes no turn from a watcher, and nobody's for another snake", async (context) => {
    const { url } = await startServer(context);
    const red = await enter(context, { url, rules: ENDLESS });
    const player = await enterRaw(url, red.code);
    const watcher = await enterRaw(url, red.code);
    player.room.send('ready', true);
    await playTogether(red);

    watcher.room.send('turn', [0, 'down']);
    watcher.room.send('rivals', 'hard');
    player.room.send('turn', [0, 'up']);
    player.room.send('turn', [0, 'up', 0]);
    await until(() => red.replay().ticks > 2);
    context.expect(red.replay().turns.filter(([tick]) => tick === 0)).toEqual([[0, 'up', 1]]);
    context
      .expect([watcher.heard.refused.code, player.heard.closed.code])
      .toEqual(['not-maker', 'bad-message']);
  });

  test("is ended by a twist's fault, and another room plays on", async (context) => {
    const engine = faulty(() => JSON.parse('{'));
    const { url } = await startServer(context, { engine });
    const rules = { snakes: 2, twists: ['acme/fault'] };
    const other = await enter(context, { url, rules: ENDLESS, rivals: 'easy' });
    const red = await enter(context, { url, rules, engine: faulty(() => {}) });
    const blue = await enter(context, { url, code: red.code, engine: faulty(() => {}) });
    await Promise.all([playTogether(other), playTogether(red, blue)]);

    await until(() => red.view().error);
    context.expect(red.view().error.code).toBe('room-ended');
    context.expect(logged).toHaveBeenCalledWith(context.expect.any(SyntaxError));
    const head = selectHead(other.view().shown.state);
    await until(() => selectHead(other.view().shown.state).x !== head.x);
  });

  test('tells a page that plays a twist otherwise, though by the same version', async (context) => {
    const scoring = (points) =>
      createEngine([
        defineTwist({ name: 'acme/tip', version: 1, onTick: (game) => game.addScore(0, points) }),
      ]);
    const { url } = await startServer(context, { engine: scoring(1) });
    const rules = { ...ENDLESS, twists: ['acme/tip'] };
    const red = await enter(context, { url, rules, rivals: 'easy', engine: scoring(2) });
    await playTogether(red);
    await until(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('other-twists');
  });

  test('tells a page on which a twist throws', async (context) => {
    const { url } = await startServer(context, { engine: faulty(() => {}) });
    const rules = { snakes: 2, twists: ['acme/fault'] };
    const engine = faulty(() => decodeURI('%'));
    const red = await enter(context, { url, rules, rivals: 'easy', engine });
    await playTogether(red);
    await until(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('other-twists');
    context.expect(logged).toHaveBeenCalledWith(context.expect.any(URIError));
  });

  test('closes when idle', async (context) => {
    const { url } = await startServer(context, { limits: { idleMs: 2500 } });
    const red = await enter(context, { url });
    await until(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('room-idle');
  });

  test('tells its players when the server stops', async (context) => {
    const server = await startServer(context);
    const red = await enter(context, { url: server.url, rules: ENDLESS, rivals: 'easy' });
    await playTogether(red);
    await server.close();
    await until(() => red.view().connection === 'closed');
    context.expect(red.view().error.code).toBe('room-ended');

    red.retry();
    await until(() => red.view().error?.code === 'server-down');
  });
});
