import { fork } from 'node:child_process';
import { once } from 'node:events';

/** A server's ticks and processor use since the last `takeTickStats`. */
export interface TickStats {
  /** How long after its due time each tick was sent, grouped by the game's `tickMs`. */
  delays: Record<number, number[]>;
  /** Its processor time, as a share of one core. */
  cpuShare: number;
}

export interface ServerProcess {
  url: string;
  takeTickStats(): Promise<TickStats>;
  /** Its memory, after collecting garbage. */
  measureMemory(): Promise<NodeJS.MemoryUsage>;
  stop(): Promise<unknown>;
}

/** A room server on the loopback, with the heap size that `snake-server` sets. It ends with this process. */
export async function startServer(): Promise<ServerProcess> {
  const child = fork(new URL('./instrumented-server.ts', import.meta.url), {
    execArgv: [...process.execArgv, '--expose-gc', '--max-semi-space-size=64'],
  });
  const nextMessage = async <Answer>(): Promise<Answer> => (await once(child, 'message'))[0];

  function ask<Answer>(question: 'ticks' | 'memory'): Promise<Answer> {
    child.send(question);
    return nextMessage();
  }

  return {
    url: await nextMessage(),
    takeTickStats: () => ask('ticks'),
    measureMemory: () => ask('memory'),
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}
