import { RoomException } from '../protocol/room-error';

/** Enough for a school class whose rooms all start at the same moment. */
const MAX_TASKS_PER_ADDRESS = 64;

/** The waiting tasks of each address. The address that is next comes first. */
const queues = new Map<string, (() => void)[]>();
let isRunning = false;

function runNextTask(): void {
  const [next] = queues;
  isRunning = !!next;
  if (!next) return;
  const [address, tasks] = next;
  const task = tasks.shift()!;
  queues.delete(address);
  if (tasks.length) queues.set(address, tasks);

  const startedAt = performance.now();
  task();
  // Pausing for as long as the task took leaves half of the time to the games in play.
  setTimeout(runNextTask, performance.now() - startedAt);
}

/**
 * Queues an expensive task: building a board, or sending a whole game. The process runs one at a
 * time, between the rooms' ticks. Addresses take turns, so one with many tasks mostly delays itself.
 */
export async function queueTask<T>(address: string, task: () => T): Promise<T> {
  const tasks = queues.get(address) ?? [];
  if (tasks.length >= MAX_TASKS_PER_ADDRESS) {
    const message = 'The server is still setting up other games from your address. Try again soon.';
    throw new RoomException('server-full', message);
  }
  return new Promise((resolve, reject) => {
    tasks.push(() => {
      try {
        resolve(task());
      } catch (error) {
        reject(error);
      }
    });
    queues.set(address, tasks);
    if (!isRunning) setTimeout(runNextTask, 0);
    isRunning = true;
  });
}
