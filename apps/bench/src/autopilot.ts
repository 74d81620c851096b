import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, selectLength, type GameOptions, type PresetName } from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { format, meanOf, quantile, report, sampleSize } from './figures';
import { cpuMs, timed } from './timing';

/** The best known means: of a player that can't lose, and of any player. */
const BOARDS = [
  { side: 10, safeRecord: 984, record: 984, games: sampleSize(300, 5000) },
  { side: 20, safeRecord: 10_817, record: 10_817, games: sampleSize(50, 1000) },
  { side: 30, safeRecord: 47_468, record: 46_415, games: sampleSize(20, 1000) },
];
const PRESETS: PresetName[] = ['classic', 'feast', 'accelerate', 'arcade', 'labyrinth'];

/** Whether it filled the board, given a whole lap of it for every food. */
function wins(options: GameOptions): boolean {
  const { cols, rows } = createGame(options).options;
  const { state } = playGame({ options, bots: [createAutopilot()], maxTicks: (cols * rows) ** 2 });
  const won = state.status === 'won';
  if (!won) console.log(`Not won: ${JSON.stringify(options)}`);
  return won;
}

/** Every size up to 16×16 in turn, with and without wrap, and one board in 49 stretched further. */
function mixedGame(n: number): GameOptions {
  const cols = 2 + (n % 15) + (n % 49 === 0 ? n % 23 : 0);
  const rows = 2 + (Math.floor(n / 15) % 15);
  const round = Math.floor(n / 225);
  const count = Math.min(cols, rows) >= 6 ? 1 + (((round >> 1) + n) % 10) : 1;
  return { cols, rows, wrap: round % 2 === 1, food: { count }, seed: `mixed ${n}` };
}

function measureSafety(): void {
  const reportWins = (name: string, games: GameOptions[]): void => {
    const won = games.filter(wins).length;
    report(name, `${format(won)} of ${format(games.length)} won`, 'all', won === games.length);
  };
  const mixed = Array.from({ length: sampleSize(450, 10_000) }, (_, n) => mixedGame(n));
  reportWins('mixed boards', mixed);
  for (const preset of PRESETS) {
    const seeds = Array.from({ length: sampleSize(2, 50) }, (_, n) => `preset ${n}`);
    reportWins(
      preset,
      seeds.map((seed) => ({ preset, seed })),
    );
  }
}

function fromLengthTwo(side: number, seed: string): GameOptions {
  return { cols: side, rows: side, snakes: [{ length: 2 }], seed };
}

function measureMoves(): void {
  for (const { side, safeRecord, record, games } of BOARDS) {
    const results = Array.from({ length: games }, (_, n) => {
      const before = cpuMs();
      const options = fromLengthTwo(side, `held out ${n}`);
      const end = playGame({ options, bots: [createAutopilot()] }).state;
      return { moves: end.tick, won: end.status === 'won', ms: cpuMs() - before };
    });
    const { mean, standardError } = meanOf(results.map(({ moves }) => moves));
    const won = results.filter(({ won }) => won).length;
    report(
      `moves on ${side}×${side}`,
      `${format(mean)} ± ${format(standardError, 1)}, ${format(won)} of ${format(games)} won`,
      `under ${format(safeRecord)}, and the record of ${format(record)}`,
      won === games && mean < record,
    );
    if (side < 30) continue;

    const seconds = results.map(({ ms }) => ms / 1000);
    const typical = meanOf(seconds).mean;
    const figure = `${format(typical, 2)} s, the longest ${format(quantile(seconds, 1), 2)} s`;
    report('a 30×30 game, rules included', figure, 'at most 2 s', typical <= 2);
  }
}

function measureDecisions(): void {
  const times: number[] = [];
  for (let n = 0; n < sampleSize(5, 20); n++) {
    const bot = timed(createAutopilot(), (ms) => times.push(ms));
    playGame({ options: fromLengthTwo(30, `timed ${n}`), bots: [bot] });
  }
  const nearlyAll = quantile(times, 0.999);
  const figure = `99.9% of ${format(times.length)} within ${format(nearlyAll, 2)} ms`;
  // The aim is 4 ms.
  report('decisions on 30×30', figure, 'under 4.5 ms', nearlyAll < 4.5);
}

function measureLargeBoard(): void {
  const options = fromLengthTwo(100, 'large');
  let slowest = 0;
  const bot = timed(createAutopilot(), (ms) => (slowest = Math.max(slowest, ms)));
  const end = playGame({ options, bots: [bot], maxTicks: sampleSize(150_000, 100 ** 4) }).state;
  const { tickMs } = end.options.speed;
  report(
    `decisions on 100×100, to length ${format(selectLength(end))} in ${format(end.tick)} moves`,
    `the slowest ${format(slowest, 1)} ms`,
    `within a tick of ${tickMs} ms`,
    slowest < tickMs && end.status !== 'over',
  );
}

function measureMemory(): void {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const bytesInUse = (): number => {
    // A dead array's buffer is only given back on the collection after the one that finds it.
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };

  const [small, large] = [100, 300].map((side) => {
    const game = createGame(fromLengthTwo(side, 'memory'));
    const bots = Array.from({ length: 10 }, createAutopilot);
    const before = bytesInUse();
    for (const bot of bots) bot(game);
    return (bytesInUse() - before) / bots.length / side ** 2;
  }) as [number, number];
  const figure = `${format(small, 1)} bytes a cell on 100×100, ${format(large, 1)} on 300×300`;
  report('memory kept between ticks', figure, 'linear in the cells', large < small * 1.5);
}

export async function run(): Promise<void> {
  measureMemory();
  measureMoves();
  measureDecisions();
  measureSafety();
  measureLargeBoard();
}
