import type { Browser } from 'playwright';
import { firstRelease } from './browser/first-release';
import { measureMainThread } from './browser/main-thread';
import { openPage, withBrowser, type Surroundings } from './browser/open-page';
import { format, quantile, report, sampleSize, spread } from './figures';

const SAMPLE_MS = 4000;
const TICKS_PER_SECOND = 1000 / 135;
const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };

const TARGETS = [
  { name: 'one snake', snakes: 1, most: 1.3 }, // The aim is 1.2.
  { name: 'eight snakes', snakes: 8, most: 0.65 }, // The aim is 0.6.
];

async function measure(
  browser: Browser,
  snakes: number,
  { slowdown = 1, ...surroundings }: Surroundings & { slowdown?: number } = {},
): Promise<{ busyMs: number; ticks: number }> {
  const tab = await openPage(browser, 'phone.tsx', { snakes }, { screen: PHONE, ...surroundings });
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const sample = await measureMainThread(tab, SAMPLE_MS);
  const meals = await tab.page.evaluate(() => window.bench.meals);
  await tab.page.close();
  if (!meals) throw new Error('No snake ate anything');
  return sample;
}

export async function run(): Promise<void> {
  const plugins = [firstRelease()];
  await withBrowser(async (browser) => {
    for (const { name, snakes, most } of TARGETS) {
      const ours: number[] = [];
      const released: number[] = [];
      for (let round = 0; round < sampleSize(5, 15); round++) {
        ours.push((await measure(browser, snakes)).busyMs);
        released.push((await measure(browser, snakes, { plugins })).busyMs);
      }
      console.log(`       ${name}: ${spread(ours, 1, ' ms')}`);
      console.log(`       ${name}, first release: ${spread(released, 1, ' ms')}`);
      const ratios = ours.map((ms, round) => ms / released[round]!);
      const isMet = quantile(ratios, 0.5) <= most;
      report(
        `${name} against the first release`,
        spread(ratios, 2, '×'),
        `at most ${most}×`,
        isMet,
      );
    }

    const { ticks } = await measure(browser, 8, { slowdown: SLOWDOWN });
    const share = ticks / TICKS_PER_SECOND;
    const name = `ticks played by eight snakes, ${SLOWDOWN}× slower`;
    // A sample is 30 ticks, and may begin or end on either side of one.
    report(name, `${format(100 * share)}%`, 'at least 95%', share >= 0.95);
  });
}
