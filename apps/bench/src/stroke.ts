import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright';
import { build, preview } from 'vite';
import { withBrowser } from './browser/open-page';
import { quantile, report, sampleSize, spread } from './figures';

const DEMO = fileURLToPath(new URL('../../demo', import.meta.url));
const SIDES = [20, 100];
const MOST = 2;
/** Half a second of a pointer that moves once a frame. */
const MOVES = 30;
const WARM_UP_STROKES = 3;
const STROKES = 7;
const LEVELS = 'snake-demo:levels';

/** What each cell that a tool draws adds to the stored level. */
const TRACES = { Wall: '#', Snake: '"x"' };

type Tool = keyof typeof TRACES;

/** Main-thread milliseconds. */
interface Cost {
  moving: number;
  /** Making the state, checking it, painting it and saving it. */
  lifting: number;
}

/** A level in which a sixth of the cells are short walls, with a food for every 200. */
function createLevels(side: number): string {
  const cells = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => ({ x, y })),
  );
  const walls = cells.map((row) =>
    row.map(({ x, y }) => (y % 4 === 2 && x % 3 ? '#' : '.')).join(''),
  );
  const foods = cells.flat().filter(({ x, y }) => x % 10 === 9 && y % 20 === 19);
  const snakes = [
    {
      cells: [
        { x: 1, y: 0 },
        { x: 0, y: 0 },
      ],
      direction: 'right',
    },
  ];
  const draft = { walls, foods, pieces: [], snakes, rules: {}, eatAll: true };
  return JSON.stringify({ state: { entries: { bench: { name: 'Bench', draft } } }, version: 1 });
}

function waitFrames(page: Page, count: number): Promise<unknown> {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

/** The same wave across the screen on every board, so it crosses five times the cells on the larger. */
async function measure(browser: Browser, address: string, side: number, tool: Tool): Promise<Cost> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  const levels = createLevels(side);
  await page.addInitScript(([key, text]) => localStorage.setItem(key!, text!), [LEVELS, levels]);
  await page.goto(address);
  await page.getByRole('button', { name: 'Editor' }).click();
  const surface = page.getByRole('application', { name: `${side} by ${side}` });
  await page.getByRole('button', { name: tool, exact: true }).click();
  await surface.hover();
  const box = (await surface.boundingBox())!;
  const moveTo = (share: number): Promise<void> =>
    page.mouse.move(
      box.x + box.width * (0.1 + 0.8 * share),
      box.y + box.height * (0.5 + 0.3 * Math.sin(share * 2 * Math.PI)),
    );

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs(): Promise<number> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  }

  const costs: Cost[] = [];
  for (let stroke = 0; stroke < WARM_UP_STROKES + STROKES; stroke++) {
    await moveTo(0);
    await waitFrames(page, 4);
    const start = await busyMs();
    await page.mouse.down();
    for (let move = 1; move <= MOVES; move++) await moveTo(move / MOVES);
    const moved = await busyMs();
    await page.mouse.up();
    await waitFrames(page, 4);
    costs.push({ moving: moved - start, lifting: (await busyMs()) - moved });

    const saved = await page.evaluate((key) => localStorage.getItem(key)!, LEVELS);
    const added = saved.split(TRACES[tool]).length - levels.split(TRACES[tool]).length;
    if (added < side / 2) throw new Error(`A stroke on ${side}×${side} saved only ${added} cells`);
    await page.keyboard.press('Control+z');
  }
  await page.close();
  const median = (part: keyof Cost): number =>
    quantile(
      costs.slice(WARM_UP_STROKES).map((cost) => cost[part]),
      0.5,
    );
  return { moving: median('moving'), lifting: median('lifting') };
}

async function compare(browser: Browser, address: string, tool: Tool): Promise<void> {
  const samples = SIDES.map((): Cost[] => []);
  for (let round = 0; round < sampleSize(3, 9); round++) {
    for (const [index, side] of SIDES.entries()) {
      samples[index]!.push(await measure(browser, address, side, tool));
    }
  }

  for (const [index, side] of SIDES.entries()) {
    const moves = spread(
      samples[index]!.map(({ moving }) => moving / MOVES),
      1,
      ' ms',
    );
    const lifts = spread(
      samples[index]!.map(({ lifting }) => lifting),
      1,
      ' ms',
    );
    console.log(`       ${tool}, ${side}×${side}: a move ${moves}, the release ${lifts}`);
  }
  const [small, large] = samples.map((costs) =>
    costs.map(({ moving, lifting }) => moving + lifting),
  );
  const ratios = large!.map((ms, round) => ms / small![round]!);
  const isMet = quantile(ratios, 0.5) <= MOST;
  report(`${tool}, 100×100 against 20×20`, spread(ratios, 2, '×'), `at most ${MOST}×`, isMet);
}

export async function run(): Promise<void> {
  await build({ root: DEMO, logLevel: 'error' });
  const server = await preview({ root: DEMO, configFile: false, preview: { port: 0 } });
  try {
    await withBrowser(async (browser) => {
      for (const tool of Object.keys(TRACES) as Tool[]) {
        await compare(browser, server.resolvedUrls!.local[0]!, tool);
      }
    });
  } finally {
    await server.close();
  }
}
