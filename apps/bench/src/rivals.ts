import { selectWinner, type GameOptions } from '@snake/core';
import { createRival, playGame, type RivalLevel } from '@snake/core/bots';
import { format, quantile, report, sampleSize } from './figures';
import { timed } from './timing';

/** A duel that lasts this long counts as undecided, like a draw. */
const MAX_TICKS = 10_000;
const LARGE: GameOptions = { cols: 30, rows: 30 };

/** Each seed is played twice, with the sides swapped. */
function measureDuels(stronger: RivalLevel, weaker: RivalLevel, board: GameOptions): void {
  const duels = sampleSize(board === LARGE ? 40 : 200, 500);
  let [won, lost, size] = [0, 0, ''];
  for (let n = 0; n < duels; n++) {
    const side = n % 2;
    const levels = side ? [weaker, stronger] : [stronger, weaker];
    const options = { ...board, snakes: 2, seed: `duel ${n >> 1}` };
    const end = playGame({ options, bots: levels.map(createRival), maxTicks: MAX_TICKS }).state;
    const winner = selectWinner(end);
    if (winner === side) won++;
    else if (winner !== null) lost++;
    size = `${end.options.cols}×${end.options.rows}`;
  }
  const share = won / (won + lost);
  const standardError = Math.sqrt((share * (1 - share)) / (won + lost));
  report(
    `${stronger} against ${weaker} on ${size}`,
    `${format(share * 100, 1)}% ± ${format(standardError * 100, 1)}, with ${won} won, ${lost} lost and ${duels - won - lost} undecided`,
    'at least 70% of those decided',
    share >= 0.7,
  );
}

function measureDecisions(level: RivalLevel, snakes: number): void {
  const times: number[] = [];
  const bot = timed(createRival(level), (ms) => times.push(ms));
  for (let n = 0; times.length < sampleSize(20_000, 100_000); n++) {
    const options = { ...LARGE, snakes, seed: `timed ${n}` };
    playGame({ options, bots: Array(snakes).fill(bot), maxTicks: MAX_TICKS });
  }
  const nearlyAll = quantile(times, 0.999);
  report(
    `decisions of ${level} among ${snakes} on 30×30`,
    `99.9% of ${format(times.length)} within ${format(nearlyAll, 2)} ms, the slowest ${format(quantile(times, 1), 2)} ms`,
    'under 2.5 ms', // The aim is 2 ms.
    nearlyAll < 2.5,
  );
}

/** The processor time that seven `hard` rivals take to decide, for each tick. */
function costOfSeven(side: number): number {
  let spent = 0;
  const bot = timed(createRival('hard'), (ms) => (spent += ms));
  const options = { cols: side, rows: side, snakes: 7 };
  const { state } = playGame({ options, bots: Array(7).fill(bot), maxTicks: 200 });
  return spent / state.tick;
}

function measureLargeBoard(): void {
  // The first run only warms up the compiler.
  const [, small, large] = [50, 50, 500].map(costOfSeven) as [number, number, number];
  report(
    'seven hard rivals on 500×500',
    `${format(large, 1)} ms a tick, ${format(large / small, 2)} times their cost on 50×50`,
    'under twice',
    large < 2 * small,
  );
}

export async function run(): Promise<void> {
  measureLargeBoard();
  for (const board of [{}, LARGE]) {
    measureDuels('normal', 'easy', board);
    measureDuels('hard', 'normal', board);
  }
  for (const level of ['easy', 'normal', 'hard'] as const) measureDecisions(level, 2);
  measureDecisions('hard', 8);
}
