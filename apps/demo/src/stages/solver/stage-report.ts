import type { Replay } from '@snake/core/replay';
import type { Stage } from '../stage';
import { evaluateState } from '../stars';
import { playAsSimulatedPlayer } from './simulated-player';
import { playMoves } from './play-stage';
import { solvePuzzle } from './solve-puzzle';

export interface StageReport {
  /** A one-line summary of the findings. */
  summary: string;
  /** A replay that earns three stars, if one was found. */
  solution?: Replay<string>;
}

/** The fewest moves that a puzzle's challenges ask for. */
export function getPar({ challenges }: Stage): number {
  return Math.min(
    ...challenges.map((challenge) => (challenge.measure === 'moves' ? challenge.atMost : Infinity)),
  );
}

export function checkPuzzle(stage: Stage): StageReport {
  const par = getPar(stage);
  const moves = solvePuzzle(stage.options, par);
  if (!moves) return { summary: `can't be won within its par of ${par} moves` };
  if (moves.length < par) return { summary: `has a par of ${par}, but ${moves.length} moves win` };
  return { summary: `${par} moves are the fewest`, solution: playMoves(stage, moves).replay };
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function measureRealTimeStage(stage: Stage, runs: number): StageReport {
  const games = Array.from({ length: runs }, (_, run) => {
    const { end, replay } = playAsSimulatedPlayer(stage, `stage ${stage.name.en}, run ${run}`);
    return { replay, ...evaluateState(stage, end) };
  });
  const finishes = games.filter(({ finished }) => finished);
  if (!finishes.length) return { summary: 'the simulated player never finishes' };

  const perfect = games.filter(({ stars }) => stars === 3);
  const share = (count: number): string => `${Math.round((100 * count) / runs)}%`;
  const seconds = median(finishes.map(({ stats }) => stats.time)) / 1000;
  const length = median(finishes.map(({ stats }) => stats.length));
  return {
    summary:
      `fails ${share(runs - finishes.length)}, three stars ${share(perfect.length)}, ` +
      `median finish ${seconds.toFixed(1)} s at length ${length}`,
    solution: perfect[0]?.replay,
  };
}
