import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on the loopback that can delay what passes, count it, and cut the line. */
export async function startProxy(url: string, delayMs = () => 0) {
  const sockets = new Set();
  const traffic = { up: 0, down: 0 };
  let isDown = false;

  /** Jitter never reorders a stream, so one timer serves a queue. */
  function pipe(from, to, direction) {
    const queue = [];
    function flush() {
      while (queue[0]?.at <= performance.now()) queue.shift().pass();
      if (queue.length) setTimeout(flush, queue[0].at - performance.now());
    }
    const later = (pass) =>
      queue.push({ at: performance.now() + delayMs(), pass }) === 1 && flush();
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => {
      traffic[direction] += bytes.length;
      later(() => to.write(bytes));
    });
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer((client) => {
    if (isDown) return client.destroy();
    const upstream = connect(Number(new URL(url).port), '127.0.0.1');
    pipe(client, upstream, 'up');
    pipe(upstream, client, 'down');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    traffic,
    cut,
    mend: () => void (isDown = false),
    close() {
      cut();
      server.close();
    },
  };
}
