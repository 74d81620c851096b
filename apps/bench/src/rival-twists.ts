import { createEngine, selectPlayer, type GameState, type Twist } from '@snake/core';
import { createRival, playGame } from '@snake/core/bots';
import { allTwists } from '@snake/core/twists';
import { report, sampleSize } from './figures';

const MEALS = 20;
const MAX_TICKS = 3000;
const engine = createEngine<Twist>(allTwists);

function reachesGoal(twist: string, seed: string): boolean {
  const until = (state: GameState): boolean => selectPlayer(state).eaten >= MEALS;
  const options = { twists: [twist], seed };
  return until(
    playGame({ options, bots: [createRival('hard')], engine, maxTicks: MAX_TICKS, until }).state,
  );
}

/** `hard` alone on the default board, with each twist in turn. A tail that never moves leaves no room. */
export async function run(): Promise<void> {
  const seeds = Array.from({ length: sampleSize(20, 200) }, (_, n) => `held out ${n}`);
  for (const { name } of engine.twists.filter(({ traits }) => !traits?.keepsTail)) {
    const reached = seeds.filter((seed) => reachesGoal(name, seed)).length;
    report(
      `hard with ${name}`,
      `${MEALS} meals in ${reached} of ${seeds.length} games`,
      'at least 80%',
      reached >= 0.8 * seeds.length,
    );
  }
}
