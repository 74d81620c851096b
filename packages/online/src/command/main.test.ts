import { createEngine } from '@snake/core';
import { crates } from '@snake/core/twists';
import { describe, test } from 'vitest';
import { ENDLESS, connectPlayer, startGame, waitUntil } from '../testing/players';
import {
  findFreePort,
  hasRedis,
  runCommand,
  startServerProcess,
  startRedis,
} from '../testing/processes';

describe.concurrent('snake-server', () => {
  test('has every twist, answers a health check, and stops cleanly', async (context) => {
    const { expect } = context;
    const { url, child, exitCode } = await startServerProcess(context);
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

  test("says so when Redis isn't there, and keeps the password to itself", async (context) => {
    const address = `127.0.0.1:${await findFreePort()}`;
    const { exitCode, printed } = runCommand(
      context,
      '--port',
      '0',
      '--redis-url',
      `redis://:secret@${address}`,
    );
    context.expect(await exitCode).toBe(1);
    context.expect(printed()).toContain(`Can't use Redis at ${address}`);
    context.expect(printed()).not.toContain('secret');
  });

  test.skipIf(!hasRedis)(
    'shares rooms through Redis, and a process that dies ends only its own',
    async (context) => {
      const { expect } = context;
      const redis = await startRedis(context);
      const [one, two] = await Promise.all(
        [1, 2].map(() => startServerProcess(context, '--redis-url', redis.url)),
      );
      async function pair(makersDoor, guestsDoor) {
        const maker = await connectPlayer(context, { url: makersDoor.url, rules: ENDLESS });
        const guest = await connectPlayer(context, {
          url: guestsDoor.url,
          name: 'Blue',
          code: maker.code,
        });
        await startGame(maker, guest);
        return [maker, guest];
      }
      const [[maker, guest], survivors] = await Promise.all([pair(one, two), pair(two, one)]);

      one.child.kill('SIGKILL');
      await waitUntil(() => guest.view().connection === 'closed');
      expect(guest.view().error.code).toBe('room-ended');
      // The maker knows no other address, and tries that one for as long as a seat is kept.
      expect(maker.view().connection).toBe('reconnecting');

      // A game needs nothing of Redis, though new rooms do.
      redis.child.kill('SIGKILL');
      await redis.exitCode;
      const health = fetch(`${two.url}/health`);
      const { ticks } = survivors[0].replay();
      await waitUntil(() => survivors.every(({ replay }) => replay().ticks > ticks + 5));
      expect((await health).status).toBe(503);
    },
  );
});
