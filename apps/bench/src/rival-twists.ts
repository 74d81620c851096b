import {
  createEngine,
  selectPlayer,
  type GameOptions,
  type GameState,
  type Twist,
} from '@snake/core';
import { createRival, playGame, type Bot } from '@snake/core/bots';
import { allTwists } from '@snake/core/twists';
import { format, quantile, report, sampleSize } from './figures';
import { timed } from './timing';

const MEALS = 20;
const TIMED_SEEDS = Array.from({ length: sampleSize(5, 20) }, (_, seed) => seed);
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

type Position = [state: GameState, player: number];

/** Plays 100 ticks, with every snake steered by this bot. */
function playRivals(options: GameOptions<string>, bot: Bot): void {
  playGame({ options, bots: Array(8).fill(bot), engine, maxTicks: 100 });
}

/** Every position in which a `hard` rival decides, in games without a twist. */
function listPlainPositions(): Position[] {
  const positions: Position[] = [];
  for (const seed of TIMED_SEEDS) {
    playRivals({ snakes: 7, seed }, (state, player = 0) => {
      positions.push([state, player]);
      return hard(state, player, engine);
    });
  }
  return positions;
}

/** By decision, not by tick, so that a twist doesn't look cheap because its snakes die early. */
function measureCost(): void {
  const plainPositions = listPlainPositions();
  for (const { name } of allTwists) {
    let [decisions, plainMs, twistMs] = [0, 0, 0];
    const decidePlain = timed(hard, (ms) => (plainMs += ms));
    const decideWithTwist = timed(hard, (ms) => (twistMs += ms));
    // The machine's speed drifts, so the two kinds of decision take turns.
    const bot: Bot = (state, player) => {
      decidePlain(...plainPositions[decisions++ % plainPositions.length]!, engine);
      return decideWithTwist(state, player, engine);
    };
    for (const seed of TIMED_SEEDS) playRivals({ snakes: 7, twists: [name], seed }, bot);
    const ratio = twistMs / plainMs;
    const figure = `${format(ratio, 1)}× the plain ${format((7 * plainMs) / decisions, 1)} ms a tick`;
    report(`seven hard rivals with ${name}`, figure, 'at most 5×', ratio <= 5);
  }
}

function measureLargeBoards(): void {
  for (const [name, rules] of Object.entries(LARGE_GAMES)) {
    const ticks: number[] = [];
    playRivals({ ...rules, cols: 499, rows: 499, snakes: 8 }, (state, player) => {
      const record = (ms: number): number => (ticks[state.tick] = (ticks[state.tick] ?? 0) + ms);
      return timed(hard, record)(state, player, engine);
    });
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
