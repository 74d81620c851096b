import { setTimeout as sleep } from 'node:timers/promises';
import type { Tab } from './open-page';

const WARM_UP_MS = 2000;

async function read({ page, devtools }: Tab): Promise<{ busy: number; at: number }> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  if (!(await page.evaluate(() => window.bench.isAlive))) throw new Error('A contender died');
  const value = (name: string): number => metrics.find((metric) => metric.name === name)!.value;
  return { busy: value('TaskDuration'), at: value('Timestamp') };
}

/** The main thread's milliseconds of work per second, and the ticks that were played per second. */
export async function measureMainThread(
  tab: Tab,
  durationMs: number,
): Promise<{ busyMs: number; ticks: number }> {
  const countTicks = (): Promise<number> => tab.page.evaluate(() => window.bench.ticks);
  await tab.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await sleep(WARM_UP_MS);

  const ticksBefore = await countTicks();
  const before = await read(tab);
  await sleep(durationMs);
  const after = await read(tab);
  const seconds = after.at - before.at;
  return {
    busyMs: ((after.busy - before.busy) * 1000) / seconds,
    ticks: ((await countTicks()) - ticksBefore) / seconds,
  };
}
