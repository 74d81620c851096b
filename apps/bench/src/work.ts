// Checks that the work which the engine counts keeps up with the processor time that it takes.
import { countWork, SnakeError, type GameOptions } from '@snake/core';
import { createRival, playGame } from '@snake/core/bots';
import { createReplays, replayLimits, type Replay } from '@snake/core/replay';
import { expensiveReplays } from './expensive-replays';
import { format, quantile, report, sampleSize, spread } from './figures';
import { engine, randomReplays } from './random-replays';
import { cpuMs } from './timing';

/** How many times longer than as many plain ticks a replay may take to use up its budget. */
const MAX_RATIO = 1.5;
/** The search plays each replay for this much work. */
const SEARCH_WORK = 50_000;
/** The worst cases that it finds are then played for this much, by which time they are compiled. */
const MEASURED_WORK = sampleSize(500_000, replayLimits.maxWork);
const WORST_CASES = 6;
/** The machine's speed drifts, so each case's figure is a median. */
const ROUNDS = 5;

const { playReplay } = createReplays(engine);
const PLAIN: Replay = {
  version: 2,
  options: { wrap: true, food: { count: 0 } },
  turns: [],
  ticks: replayLimits.maxTicks,
};

/** Plays a replay until it ends or has done this much work. */
function measure(replay: Replay<string>, maxWork: number): { work: number; ms: number } {
  const start = cpuMs();
  const { work } = countWork(() => {
    try {
      playReplay(replay, replay.ticks, { maxWork });
    } catch (error) {
      if (!(error instanceof SnakeError) || error.code !== 'too-large') throw error;
    }
  });
  return { work, ms: cpuMs() - start };
}

/** A replay's processor time for each unit of work, as a multiple of a plain tick's just before. */
function ratioToPlain(replay: Replay<string>, maxWork: number): number {
  const plain = measure(PLAIN, Math.min(maxWork / 2, PLAIN.ticks));
  const { work, ms } = measure(replay, maxWork);
  // A game that ends early can't use up any budget, and its time is mostly noise.
  return ms / Math.max(work, maxWork / 4) / (plain.ms / plain.work);
}

function describeRules({
  options: { cols, rows, snakes, food, maze, twists },
}: Replay<string>): string {
  const board = `${cols}×${rows}${maze ? ' maze' : ''}`;
  return `${board}, ${snakes} snakes, ${food?.count} foods, ${twists?.length} twists`;
}

function searchForWorstCases(): [name: string, replay: Replay<string>][] {
  const found = randomReplays(1, sampleSize(150, 600))
    .map((replay) => ({ replay, ratio: ratioToPlain(replay, SEARCH_WORK) }))
    .sort((a, b) => b.ratio - a.ratio);
  const median = quantile(
    found.map(({ ratio }) => ratio),
    0.5,
  );
  console.log(`A seeded search over ${found.length} sets of rules: median ${format(median, 2)} ×`);
  return found.slice(0, WORST_CASES).map(({ replay }) => [describeRules(replay), replay]);
}

/** The work of an hour's game, scaled up from the first minutes that rivals play of it. */
function workOfAnHour(options: GameOptions<string>): number {
  const bots = Array(8).fill(createRival('easy'));
  const rules = { ...options, lives: 99, goal: null } as GameOptions;
  const { replay } = playGame({ options: rules, bots, engine, maxTicks: 2000 });
  const { work } = countWork(() => playReplay(replay));
  return (work / replay.ticks) * (3_600_000 / replay.options.speed!.tickMs!);
}

function reportLongGames(): void {
  const crowded = { snakes: 8, cols: 40, rows: 30, food: { count: 8 } };
  const all = engine.twists.map(({ name }) => name).filter((name) => name !== 'hunger');
  const games: Record<string, GameOptions<string>> = {
    'one snake with 24 twists': { twists: all },
    'eight snakes with locks and powerups': { ...crowded, twists: ['locks', 'powerups'] },
    'eight snakes with 24 twists': { ...crowded, twists: all },
  };
  console.log('An hour of play, as a share of the default budget');
  for (const [name, options] of Object.entries(games)) {
    console.log(`  ${name}: ${format(workOfAnHour(options) / replayLimits.maxWork, 2)}`);
  }
}

export async function run(): Promise<void> {
  reportLongGames();
  const cases = [...expensiveReplays(), ...searchForWorstCases()];
  console.log(
    `Processor time for ${format(MEASURED_WORK)} units of work, against as many plain ticks`,
  );
  for (const [name, replay] of cases) {
    const ratios = Array.from({ length: ROUNDS }, () => ratioToPlain(replay, MEASURED_WORK));
    const isMet = quantile(ratios, 0.5) <= MAX_RATIO;
    report(name, spread(ratios, 2, '×'), `at most ${MAX_RATIO}×`, isMet);
  }
}
