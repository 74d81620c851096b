import { createEngine } from '@snake/core';
import { crates } from '@snake/core/twists';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { connectPlayer, ENDLESS, requestSeat, startGame, waitUntil } from '../testing/players';
import {
  findFreePort,
  hasRedis,
  runCommand,
  startRedis,
  startServerProcess,
} from '../testing/processes';

const healthOf = async ({ url }) => (await fetch(`${url}/health`)).status;

describe.concurrent('snake-server', () => {
  test('has every twist, answers a health check, and stops cleanly', async (context) => {
    const { expect } = context;
    const env = { REDIS_URL: `redis://127.0.0.1:${await findFreePort()}` };
    const { url, child, exitCode } = await startServerProcess(context, ['--no-redis'], env);
    const red = await connectPlayer(context, {
      url,
      rules: { twists: ['crates'] },
      engine: createEngine([crates]),
    });
    expect(await (await fetch(`${url}/health`)).json()).toEqual({ ok: true, rooms: 1 });

    child.kill('SIGTERM');
    expect(await exitCode).toBe(0);
    await expect.poll(() => red.view().error?.message).toContain('The server is stopping');
  });

  test('runs with a large young generation, and reports a bad engine file', async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'snake-'));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'engine.cjs');
    writeFileSync(file, "console.log(require('node:worker_threads').resourceLimits)");
    const { exitCode, printed } = runCommand(context, ['--engine', file]);
    context.expect(await exitCode).toBe(1);
    context.expect(printed()).toContain('maxYoungGenerationSizeMb: 192');
    context.expect(printed()).toContain('has no export named "engine"');
  });
});

describe.skipIf(!hasRedis).concurrent('two processes with one Redis', () => {
  async function startCluster(context) {
    const redis = await startRedis(context);
    const start = () => startServerProcess(context, [], { REDIS_URL: redis.url });
    const [one, two] = await Promise.all([start(), start()]);
    return { redis, one, two };
  }

  async function startPair(context, makersServer, guestsServer) {
    const maker = await connectPlayer(context, { url: makersServer.url, rules: ENDLESS });
    const { code } = maker;
    const guest = await connectPlayer(context, { url: guestsServer.url, name: 'Blue', code });
    await startGame(maker, guest);
    return [maker, guest];
  }

  test('share their rooms, and one that dies ends only its own', async (context) => {
    const { expect } = context;
    const { one, two } = await startCluster(context);
    const [[maker, guest], survivors] = await Promise.all([
      startPair(context, one, two),
      startPair(context, two, one),
    ]);

    const join = () => requestSeat(one.url, `joinById/${survivors[0].code}`, {});
    expect(new Set(await Promise.all(Array.from({ length: 30 }, join)))).toEqual(new Set(['ok']));

    one.child.kill('SIGKILL');
    await waitUntil(() => guest.view().connection === 'closed');
    expect(guest.view().error.code).toBe('room-ended');
    // The maker knows only the dead process's address, and keeps trying it.
    expect(maker.view().connection).toBe('reconnecting');
    expect(survivors.map(({ view }) => view().connection)).toEqual(['open', 'open']);
  });

  test('keep their games through every failure of Redis, and recover', async (context) => {
    const { expect } = context;
    const { redis, one, two } = await startCluster(context);
    const [maker] = await startPair(context, one, two);
    const { code } = maker;
    const joinBy = ({ url }) => requestSeat(url, `joinById/${code}`, {});

    async function expectGamesToGoOn() {
      const visitor = await connectPlayer(context, { url: one.url, name: 'Green', code });
      expect(visitor.view().connection).toBe('open');
      visitor.leave();
      const other = await connectPlayer(context, { url: one.url });
      expect(other.view().connection).toBe('open');
      other.leave();
      const { ticks } = maker.replay();
      await waitUntil(() => maker.replay().ticks > ticks + 5);
      expect(await Promise.all([one, two].map(healthOf))).toEqual([503, 503]);
    }

    await redis.call('CONFIG SET maxmemory 1');
    await expectGamesToGoOn();
    expect(one.printed()).toContain('OOM');

    await redis.call('ACL SETUSER default -@all');
    await expectGamesToGoOn();

    redis.child.kill('SIGSTOP');
    await expectGamesToGoOn();

    redis.child.kill('SIGKILL');
    await redis.exitCode;
    await expectGamesToGoOn();
    // Not 'no-such-room', which would make a client give up.
    expect(await joinBy(two)).toBe('server-down');

    const emptyRedis = await startRedis(context, redis.port);
    await expect.poll(() => healthOf(two), { interval: 200 }).toBe(200);
    await expect.poll(() => joinBy(two), { interval: 200 }).toBe('ok');

    await emptyRedis.call('FLUSHALL');
    expect(await joinBy(two)).not.toBe('no-such-room');
    await expect.poll(() => joinBy(two), { interval: 200 }).toBe('ok');
  }, 120_000);
});
