import { createReplays, type Replay } from '@snake/core/replay';
import { stageEngine } from '../engine';
import type { Stage } from '../stage';
import committed from './solutions.json';

/** Each stage's number, and the text of a replay that earns its three stars. */
export const SOLUTIONS: Readonly<Record<number, string>> = committed;

export function getSolution({ number }: Stage): Replay<string> {
  return createReplays(stageEngine).decodeReplay(SOLUTIONS[number]!);
}
