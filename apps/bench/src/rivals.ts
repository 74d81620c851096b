import { createGame, reduce, selectWinner, type GameOptions } from '@snake/core';
import { createRival, type RivalLevel } from '@snake/core/bots';
import { format, quantile, report, sampleSize } from './figures';
import { cpuMs, play, timed } from './play';

/** A duel that lasts this long counts as undecided, like a draw. */
const MOST_TICKS = 10_000;
const LARGE: GameOptions = { cols: 30, rows: 30 };

/** Each seed is played twice, with the sides swapped. */
function measureDuels(stronger: RivalLevel, weaker: RivalLevel, board: GameOptions): void {
  const duels = sampleSize(board === LARGE ? 40 : 200, 500);
  let [won, lost, size] = [0, 0, ''];
  for (let n = 0; n < duels; n++) {
    const side = n % 2;
    const levels = side ? [weaker, stronger] : [stronger, weaker];
    const options = { ...board, snakes: 2, seed: `duel ${n >> 1}` };
    const end = play(options, levels.map(createRival), MOST_TICKS);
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
    play({ ...LARGE, snakes, seed: `timed ${n}` }, Array(snakes).fill(bot), MOST_TICKS);
  }
  const nearlyAll = quantile(times, 0.999);
  report(
    `decisions of ${level} among ${snakes} on 30×30`,
    `99.9% of ${format(times.length)} within ${format(nearlyAll, 2)} ms, the slowest ${format(quantile(times, 1), 2)} ms`,
    'under 2 ms',
    nearlyAll < 2,
  );
}

/** The processor time that seven `hard` rivals take to decide, for each tick. */
function costOfSeven(side: number): number {
  const bot = createRival('hard');
  let game = reduce(createGame({ cols: side, rows: side, snakes: 7 }), { type: 'start' });
  let spent = 0;
  while (game.status === 'playing' && game.tick < 200) {
    const [seen, before] = [game, cpuMs()];
    const ways = Array.from({ length: 7 }, (_, player) => bot(seen, player));
    spent += cpuMs() - before;
    for (const [player, direction] of ways.entries()) {
      game = reduce(game, { type: 'turn', player, direction });
    }
    game = reduce(game, { type: 'tick' });
  }
  return spent / game.tick;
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
