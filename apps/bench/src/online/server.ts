import { fork } from 'node:child_process';
import { once } from 'node:events';

/** What a server has done since it was last read. */
export interface Reading {
  /** How long after its moment each tick went out, by the length of its game's ticks. */
  delays: Record<number, number[]>;
  /** Its processor time, as a share of one core. */
  busy: number;
}

export interface Server {
  url: string;
  read(): Promise<Reading>;
  /** Its memory, after collecting garbage. */
  weigh(): Promise<NodeJS.MemoryUsage>;
  stop(): Promise<unknown>;
}

/** A room server on the loopback, with the flag that the docs advise. It ends with this process. */
export async function startServer(): Promise<Server> {
  const child = fork(new URL('./watched-server.ts', import.meta.url), {
    execArgv: [...process.execArgv, '--expose-gc', '--max-semi-space-size=64'],
  });
  const hear = async <Answer>(): Promise<Answer> => (await once(child, 'message'))[0];

  function ask<Answer>(question: 'read' | 'weigh'): Promise<Answer> {
    child.send(question);
    return hear();
  }

  return {
    url: await hear(),
    read: () => ask('read'),
    weigh: () => ask('weigh'),
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}
