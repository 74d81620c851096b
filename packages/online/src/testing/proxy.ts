import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Proxy {
  url: string;
  /** The bytes that have passed towards the server, and from it. */
  traffic: { up: number; down: number };
  /** Closes every connection, and refuses new ones until `restore`. */
  cut(): void;
  restore(): void;
  close(): void;
}

/** A TCP proxy on the loopback that can delay traffic, count it, and cut the connections. */
export async function startProxy(url: string, delayMs = () => 0): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const traffic = { up: 0, down: 0 };
  let isDown = false;

  /** Forwards data in order, whatever each chunk's delay is. */
  function pipe(from: Socket, to: Socket, direction: 'up' | 'down'): void {
    const queue: { at: number; pass(): void }[] = [];
    function flush(): void {
      while (queue[0] && queue[0].at <= performance.now()) queue.shift()!.pass();
      if (queue[0]) setTimeout(flush, queue[0].at - performance.now());
    }
    function later(pass: () => void): void {
      queue.push({ at: performance.now() + delayMs(), pass });
      if (queue.length === 1) flush();
    }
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

  function cut(): void {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    traffic,
    cut,
    restore: () => void (isDown = false),
    close() {
      cut();
      server.close();
    },
  };
}
