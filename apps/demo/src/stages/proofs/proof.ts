import { createReplays, type Replay } from '@snake/core/replay';
import { engine } from '../engine';
import type { Stage } from '../stage';
import committed from './proofs.json';

/** Each stage's number, and the text of a replay that earns its three stars. */
export const PROOFS: Readonly<Record<number, string>> = committed;

export function proofOf({ number }: Stage): Replay<string> {
  return createReplays(engine).decodeReplay(PROOFS[number]!);
}
