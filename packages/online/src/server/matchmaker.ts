import { LocalDriver, LocalPresence, matchMaker, type Presence } from '@colyseus/core';
import { SnakeError } from '@snake/core';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long Redis has to answer. */
const PATIENCE_MS = 3000;

/** What several processes need in order to share their rooms. */
export interface Sharing {
  redisUrl?: string;
  /** Where clients reach this very process, with no scheme. */
  publicAddress?: string;
}

/** One server's use of Colyseus's matchmaker, of which a process has only one. */
export interface Lease {
  roomName: string;
  isHealthy(): Promise<boolean>;
  release(): Promise<void>;
}

const leases = new Map<Lease, Sharing>();
let leased = 0;
/** Starting and stopping take turns. */
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** The Redis client waits for a lost server for a long time, and we can't. */
export function isDoneInTime(work: Promise<unknown>): Promise<boolean> {
  const done = work.then(
    () => true,
    () => false,
  );
  return Promise.race([done, sleep(PATIENCE_MS, false, { ref: false })]);
}

function answers(presence: Presence): Promise<boolean> {
  return isDoneInTime(presence.exists('snake'));
}

async function start({ redisUrl, publicAddress }: Sharing): Promise<void> {
  const { presence, driver } = redisUrl
    ? await (await import('./redis')).connectToRedis(redisUrl)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  // A room is made where it was asked for, so the host's balancer spreads the load.
  await matchMaker.setup(presence, driver, publicAddress, async () => matchMaker.processId);
  await matchMaker.accept();
}

async function stop(): Promise<void> {
  await isDoneInTime(matchMaker.gracefullyShutdown());
  // Redis answers in order, so all that was asked of it before this is done.
  await answers(matchMaker.presence);
  matchMaker.presence.shutdown();
}

function isShared({ redisUrl, publicAddress }: Sharing): boolean {
  return !!(redisUrl ?? publicAddress);
}

export function leaseMatchmaker(sharing: Sharing): Promise<Lease> {
  return inTurn(async () => {
    if (leases.size && [sharing, ...leases.values()].some(isShared)) {
      const message = 'A server with redisUrl or publicAddress must be the only one in its process';
      throw new SnakeError('invalid-option', message);
    }
    if (!leases.size) await start(sharing);
    const lease: Lease = {
      roomName: sharing.redisUrl ? 'snake' : `snake-${++leased}`,
      isHealthy: () => answers(matchMaker.presence),
      release: () =>
        inTurn(async () => {
          leases.delete(lease);
          if (!leases.size) await stop();
        }),
    };
    leases.set(lease, sharing);
    return lease;
  });
}
