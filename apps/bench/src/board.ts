import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright';
import { format, quantile, report } from './figures';
import { openPage, withBrowser, type Tab } from './browser/open-page';

const RESTARTS = 1000;
const REPLAY_TICKS = 50_000;
const SEEKS = 200;

async function measureRest({ page }: Tab): Promise<void> {
  async function count(status: string): Promise<void> {
    await page.waitForSelector(`[data-status=${status}]`);
    await sleep(1000);
    const before = await page.evaluate(() => window.wakeUps);
    await sleep(2000);
    const wakeUps = (await page.evaluate(() => window.wakeUps)) - before;
    report(`timers and frames in 2 s while ${status}`, `${wakeUps}`, 'none', wakeUps === 0);
  }
  await count('ready');
  await page.evaluate(() => window.send({ type: 'start' }));
  await sleep(400);
  await page.evaluate(() => window.send({ type: 'pause' }));
  await count('paused');
  await page.evaluate(() => window.send({ type: 'resume' }));
  await count('over');
}

async function heapAfterGames({ page, devtools }: Tab, games: number): Promise<number> {
  await page.evaluate(async (games) => {
    for (let game = 0; game < games; game++) {
      window.send({ type: 'restart' });
      window.send({ type: 'turn', direction: 'up' });
      for (let tick = 0; tick < 10; tick++) window.send({ type: 'tick' });
      await new Promise(requestAnimationFrame);
    }
  }, games);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize;
}

async function measureRestarts(tab: Tab): Promise<void> {
  // The first games also fill the heap with compiled code.
  const before = await heapAfterGames(tab, RESTARTS);
  const after = await heapAfterGames(tab, RESTARTS);
  const figure = `${format(after / before, 3)}×, from ${format(before / 1e3)} to ${format(after / 1e3)} kB`;
  report(`heap over ${format(RESTARTS)} restarts`, figure, 'at most 1.05×', after <= before * 1.05);
}

async function measureSeeking(browser: Browser): Promise<void> {
  const { page } = await openPage(browser, 'seeking.tsx', { side: 30, length: REPLAY_TICKS });
  await page.waitForSelector(`input[max="${REPLAY_TICKS}"]`);
  const times: number[] = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    const tick = (seek * 30_901) % REPLAY_TICKS;
    times.push(await page.evaluate((tick) => window.seek(tick), tick));
  }
  const slowest = quantile(times, 1);
  report(
    `${SEEKS} seeks in ${format(REPLAY_TICKS)} ticks, until drawn`,
    `median ${format(quantile(times, 0.5), 1)} ms, slowest ${format(slowest, 1)} ms`,
    'under 50 ms',
    slowest < 50,
  );
}

export async function run(): Promise<void> {
  await withBrowser(async (browser) => {
    const tab = await openPage(browser, 'resting.tsx');
    await measureRest(tab);
    await measureRestarts(tab);
    await tab.page.close();
    await measureSeeking(browser);
  });
}
