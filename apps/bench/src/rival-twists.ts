import {
  createEngine,
  selectPlayer,
  type GameOptions,
  type GameState,
  type Twist,
} from '@snake/core';
import { createRival, playGame, type Bot } from '@snake/core/bots';
import { allTwists } from '@snake/core/twists';
import { format, quantile, report, sampleSize, spread } from './figures';
import { timed } from './timing';

const MEALS = 20;
const engine = createEngine<Twist>(allTwists);
const hard = createRival('hard');

const MAZE = { algorithm: 'backtracker' } as const;
/** Each is played by eight rivals on 499×499. */
const LARGE_GAMES: Record<string, GameOptions<string>> = {
  'no twist': {},
  'crates and 200 foods': { twists: ['crates'], food: { count: 200 } },
  'hedges, arrows and thorns': { twists: ['hedges', 'arrows', 'thorns'] },
  'a maze with locks and 1,000 foods': { twists: ['locks'], maze: MAZE, food: { count: 1000 } },
};

/** The milliseconds that `hard` rivals take in each tick of a game, and how many decisions they make. */
function timeRivals(
  options: GameOptions<string>,
  maxTicks: number,
): { ticks: number[]; decisions: number } {
  const ticks: number[] = [];
  let [tick, decisions] = [0, 0];
  const timedHard = timed(hard, (ms) => (ticks[tick] = (ticks[tick] ?? 0) + ms));
  const bot: Bot = (state, player) => {
    [tick, decisions] = [state.tick, decisions + 1];
    return timedHard(state, player, engine);
  };
  playGame({ options, bots: Array(8).fill(bot), engine, maxTicks });
  return { ticks, decisions };
}

/** By decision, not by tick, so that a twist doesn't look cheap because its snakes die early. */
function msPerDecision(twists: string[], seed: number): number {
  const { ticks, decisions } = timeRivals({ snakes: 7, twists, seed }, 100);
  return ticks.reduce((sum, ms) => sum + ms) / decisions;
}

function measureCost(): void {
  const seeds = Array.from({ length: sampleSize(7, 21) }, (_, seed) => seed);
  for (const { name } of allTwists) {
    // The machine's speed drifts, so each game is compared with the plain one that follows it.
    const ratios = seeds.map((seed) => msPerDecision([name], seed) / msPerDecision([], seed));
    const isMet = quantile(ratios, 0.5) <= 5;
    const figure = `${spread(ratios, 1, '×')} the time without it`;
    report(`seven hard rivals with ${name}`, figure, 'at most 5×', isMet);
  }
}

function measureLargeBoards(): void {
  for (const [name, rules] of Object.entries(LARGE_GAMES)) {
    const { ticks } = timeRivals({ ...rules, cols: 499, rows: 499, snakes: 8 }, 100);
    const [median, slowest] = [quantile(ticks, 0.5), quantile(ticks, 1)];
    const figure = `${format(median, 1)} ms a tick, the slowest ${format(slowest, 1)} ms`;
    report(`eight hard rivals on 499×499 with ${name}`, figure, 'under 50 ms', slowest < 50);
  }
}

function reachesGoal(twist: string, seed: string): boolean {
  const until = (state: GameState): boolean => selectPlayer(state).eaten >= MEALS;
  const options = { twists: [twist], seed };
  return until(playGame({ options, bots: [hard], engine, maxTicks: 3000, until }).state);
}

/** `hard` alone on the default board, with each twist. A tail that never moves leaves no room. */
function measureMeals(): void {
  const seeds = Array.from({ length: sampleSize(20, 200) }, (_, n) => `held out ${n}`);
  for (const { name } of engine.twists.filter(({ traits }) => !traits?.keepsTail)) {
    const reached = seeds.filter((seed) => reachesGoal(name, seed)).length;
    const figure = `${MEALS} meals in ${reached} of ${seeds.length} games`;
    report(`hard with ${name}`, figure, 'at least 80%', reached >= 0.8 * seeds.length);
  }
}

export async function run(): Promise<void> {
  measureCost();
  measureLargeBoards();
  measureMeals();
}
