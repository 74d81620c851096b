import { createEngine, selectPlayer, type Twist } from '@snake/core';
import { createRival } from '@snake/core/bots';
import { allTwists } from '@snake/core/twists';
import { report, sampleSize } from './figures';

const MEALS = 20;
const MOST_TICKS = 3000;
const engine = createEngine<Twist>(allTwists);

function reachesGoal(twist: string, seed: string): boolean {
  const bot = createRival('hard');
  let game = engine.reduce(engine.createGame({ twists: [twist], seed }), { type: 'start' });
  while (game.status === 'playing' && game.tick < MOST_TICKS) {
    game = engine.reduce(game, { type: 'turn', direction: bot(game, 0, engine) });
    game = engine.reduce(game, { type: 'tick' });
    if (selectPlayer(game).eaten >= MEALS) return true;
  }
  return false;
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
