import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { SnakeError } from '@snake/core';
import type { MatchmakerBackend } from './redis';

/** What several processes need in order to share their rooms. */
interface ClusterOptions {
  redisUrl?: string;
  /** Where clients reach this process, with no scheme. */
  publicAddress?: string;
}

/** One server's use of Colyseus's matchmaker, of which a process has only one. */
export interface MatchmakerHandle {
  /** The name under which Colyseus knows this server's rooms. */
  roomName: string;
  checkHealth(): Promise<boolean>;
  /** Shuts the matchmaker down, unless another server still uses it. */
  release(): Promise<void>;
}

interface MatchmakerUsage {
  servers: Map<MatchmakerHandle, ClusterOptions>;
  serversStarted: number;
  backend?: MatchmakerBackend;
  /** Settles when the last start or stop has finished. */
  queue: Promise<unknown>;
}

/**
 * A process may load this module twice with one Colyseus, as Vite does when it restarts. So the
 * record is kept on `globalThis`, under one of that Colyseus's functions.
 */
function getUsage(): MatchmakerUsage {
  const globals = globalThis as Record<symbol, WeakMap<object, MatchmakerUsage> | undefined>;
  const records = (globals[Symbol.for('snake.matchmaker')] ??= new WeakMap());
  if (!records.has(matchMaker.setup)) {
    records.set(matchMaker.setup, {
      servers: new Map(),
      serversStarted: 0,
      queue: Promise.resolve(),
    });
  }
  return records.get(matchMaker.setup)!;
}

function enqueue<Result>(task: (usage: MatchmakerUsage) => Promise<Result>): Promise<Result> {
  const usage = getUsage();
  const result = usage.queue.then(() => task(usage));
  usage.queue = result.catch(() => {});
  return result;
}

/** Whether the host has started a Colyseus server of its own, before or after ours. */
function isUsedByHost({ backend }: MatchmakerUsage): boolean {
  const { state, driver, MatchMakerState } = matchMaker;
  if (backend) return driver !== backend.driver;
  return state !== undefined && state !== MatchMakerState.SHUTTING_DOWN;
}

function checkCanShare(usage: MatchmakerUsage, options: ClusterOptions): void {
  if (isUsedByHost(usage)) {
    throw new SnakeError(
      'invalid-option',
      'This process already runs a Colyseus server, and Colyseus has one matchmaker for each process. Run the Snake server in a process or a worker thread of its own',
    );
  }
  const all = [options, ...usage.servers.values()];
  if (all.length > 1 && all.some(({ redisUrl, publicAddress }) => redisUrl ?? publicAddress)) {
    throw new SnakeError(
      'invalid-option',
      'A server with redisUrl or publicAddress must be the only one in its process',
    );
  }
}

function createLocalBackend(): MatchmakerBackend {
  return {
    driver: new LocalDriver(),
    presence: new LocalPresence(),
    checkHealth: async () => true,
    close: async () => {},
  };
}

async function start({ redisUrl, publicAddress }: ClusterOptions): Promise<MatchmakerBackend> {
  // Imported here, so that a server without Redis needs no ioredis.
  const backend = redisUrl
    ? await (await import('./redis')).createRedisBackend(redisUrl)
    : createLocalBackend();
  // A room is made in the process that was asked for it, so the host's balancer spreads the load.
  const selectProcess = async (): Promise<string> => matchMaker.processId;
  await matchMaker.setup(backend.presence, backend.driver, publicAddress, selectProcess);
  await matchMaker.accept();
  return backend;
}

async function stop(usage: MatchmakerUsage): Promise<void> {
  if (!isUsedByHost(usage)) await matchMaker.gracefullyShutdown();
  await usage.backend?.close();
  usage.backend = undefined;
}

/** Starts Colyseus's matchmaker, or shares it with the other Snake servers in this process. */
export function acquireMatchmaker(options: ClusterOptions): Promise<MatchmakerHandle> {
  return enqueue(async (usage) => {
    checkCanShare(usage, options);
    const backend = (usage.backend ??= await start(options));
    const handle: MatchmakerHandle = {
      roomName: options.redisUrl ? 'snake' : `snake-${++usage.serversStarted}`,
      checkHealth: async () => !isUsedByHost(usage) && backend.checkHealth(),
      release: () =>
        enqueue(async () => {
          usage.servers.delete(handle);
          if (usage.servers.size === 0) await stop(usage);
        }),
    };
    usage.servers.set(handle, options);
    return handle;
  });
}
