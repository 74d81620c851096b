// `npm run stages`, which docs/stages.md describes. Nothing in this folder is a part of the app.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createReplays } from '@snake/core/replay';
import { engine } from '../engine';
import { STAGES } from '../stages';
import { PROOFS } from './proof';
import { tryPuzzle, tryRealTime } from './trials';

const MOST_RUNS = 10_000;
/** The late bot thinks far longer in a duel, so it plays fewer of those. */
const USUAL_RUNS = { alone: 100, duel: 50 };

function readNumber(text: string, name: string, most: number): number {
  const number = Number(text);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  console.error(`${name} must be a whole number from 1 to ${most}, got "${text}".`);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string' }, record: { type: 'boolean' } },
});
const askedRuns =
  values.runs === undefined ? undefined : readNumber(values.runs, '--runs', MOST_RUNS);
const asked = positionals.map((text) => STAGES[readNumber(text, 'A stage', STAGES.length) - 1]!);
const proofs: Record<number, string> = { ...PROOFS };

for (const stage of asked.length ? asked : STAGES) {
  const runs = askedRuns ?? USUAL_RUNS[stage.kind === 'duel' ? 'duel' : 'alone'];
  const { summary, proof } = stage.kind === 'puzzle' ? tryPuzzle(stage) : tryRealTime(stage, runs);
  console.log(`${stage.number} ${stage.name.en}: ${summary}`);
  if (!proof) process.exitCode = 1;
  // A committed proof stands for the games that people have stored, so it is never replaced.
  if (proof && values.record && !proofs[stage.number]) {
    proofs[stage.number] = createReplays(engine).encodeReplay(proof);
    writeFileSync(new URL('proofs.json', import.meta.url), `${JSON.stringify(proofs, null, 2)}\n`);
  }
}
