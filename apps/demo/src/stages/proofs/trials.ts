import { createReplays, type Replay } from '@snake/core/replay';
import { engine } from '../engine';
import type { Stage } from '../stage';
import { judgeState } from '../stars';
import { playLate } from './late-bot';
import { solve } from './solver';

export interface Trial {
  /** What was found, in a line. */
  summary: string;
  /** A game that earns three stars, if the stage's feats are sound. */
  proof?: Replay<string>;
}

/** The fewest moves that a puzzle's feats ask for. */
export function parOf({ feats }: Stage): number {
  return Math.min(...feats.map((feat) => (feat.measure === 'moves' ? feat.atMost : Infinity)));
}

export function tryPuzzle(stage: Stage): Trial {
  const par = parOf(stage);
  const moves = solve(stage.options, par);
  if (!moves) return { summary: `can't be won within its par of ${par} moves` };
  if (moves.length < par) return { summary: `has a par of ${par}, but ${moves.length} moves win` };

  const actions = moves.flatMap(
    (direction) => [{ type: 'turn', direction }, { type: 'tick' }] as const,
  );
  const proof = createReplays(engine).createReplay(stage.options, actions);
  return { summary: `${par} moves are the fewest`, proof };
}

export function tryRealTime(stage: Stage, runs: number): Trial {
  const games = Array.from({ length: runs }, (_, run) => {
    const { end, replay } = playLate(stage, `stage ${stage.name.en}, run ${run}`);
    return { replay, stars: judgeState(stage, end).stars };
  });
  const share = (stars: number): string => {
    const count = games.filter((game) => game.stars === stars).length;
    return `${((100 * count) / runs).toFixed(1)}%`;
  };
  return {
    summary: `the late bot fails ${share(0)}, and earns three stars in ${share(3)}`,
    proof: games.find(({ stars }) => stars === 3)?.replay,
  };
}
