import { expect, test } from 'vitest';
import { connectPlayer, startServer } from '../../testing/players';
import { findFreePort, hasRedis, startRedis } from '../../testing/processes';

test("a Redis that isn't there is named, without its password", async (context) => {
  const address = `127.0.0.1:${await findFreePort()}`;
  await expect(startServer(context, { redisUrl: `redis://:secret@${address}` })).rejects.toThrow(
    `Can't use Redis at ${address}: connect ECONNREFUSED ${address}`,
  );
});

test.skipIf(!hasRedis)('a Redis that the server may not use is refused', async (context) => {
  const { port, call } = await startRedis(context);
  const start = (login, path = '') =>
    startServer(context, { redisUrl: `redis://${login}127.0.0.1:${port}${path}` });
  await call('ACL SETUSER no-channels on >pw ~* resetchannels +@all');
  await call('ACL SETUSER read-only on >pw ~* &* +@all -@write');
  await call('ACL SETUSER enough on >pw ~snake:* &snake:* +@all');

  await expect(start('no-channels:pw@')).rejects.toThrow(/NOPERM.*channel/);
  await expect(start('read-only:pw@')).rejects.toThrow(/NOPERM.*'set'/);
  await expect(start('enough:wrong@')).rejects.toThrow('WRONGPASS');
  await expect(start('', '/99')).rejects.toThrow('DB index is out of range');
  await expect(start('', '/rooms')).rejects.toThrow('expected a database number');

  const server = await start('enough:pw@', '/3');
  await connectPlayer(context, { url: server.url });
  expect((await fetch(`${server.url}/health`)).status).toBe(200);
  expect(await call('INFO keyspace')).toContain('db3:keys=2');
  await server.close();
  expect(await call('INFO keyspace')).toContain('db3:keys=1');
});
