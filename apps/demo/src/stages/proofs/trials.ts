import type { Replay } from '@snake/core/replay';
import type { Stage } from '../stage';
import { judgeState } from '../stars';
import { playLate } from './late-bot';
import { playMoves } from './play';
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
  return { summary: `${par} moves are the fewest`, proof: playMoves(stage, moves).replay };
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function tryRealTime(stage: Stage, runs: number): Trial {
  const games = Array.from({ length: runs }, (_, run) => {
    const { end, replay } = playLate(stage, `stage ${stage.name.en}, run ${run}`);
    return { replay, ...judgeState(stage, end) };
  });
  const finishes = games.filter(({ finished }) => finished);
  if (!finishes.length) return { summary: 'the late bot never finishes' };

  const perfect = games.filter(({ stars }) => stars === 3);
  const share = (count: number): string => `${Math.round((100 * count) / runs)}%`;
  const seconds = median(finishes.map(({ figures }) => figures.time)) / 1000;
  const length = median(finishes.map(({ figures }) => figures.length));
  return {
    summary:
      `fails ${share(runs - finishes.length)}, three stars ${share(perfect.length)}, ` +
      `median finish ${seconds.toFixed(1)} s at length ${length}`,
    proof: perfect[0]?.replay,
  };
}
