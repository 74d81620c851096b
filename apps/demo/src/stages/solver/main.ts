// `npm run stages`, which docs/contributing/stages.md describes. The app imports nothing from here.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createReplays } from '@snake/core/replay';
import { stageEngine } from '../engine';
import { STAGES } from '../stages';
import { SOLUTIONS } from './solutions';
import { checkPuzzle, measureRealTimeStage } from './stage-report';

const MAX_RUNS = 10_000;
/** The simulated player is much slower in a duel, so it plays fewer of them. */
const DEFAULT_RUNS = { alone: 100, duel: 50 };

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
  values.runs === undefined ? undefined : readNumber(values.runs, '--runs', MAX_RUNS);
const asked = positionals.map((text) => STAGES[readNumber(text, 'A stage', STAGES.length) - 1]!);
const solutions: Record<number, string> = { ...SOLUTIONS };

for (const stage of asked.length ? asked : STAGES) {
  const runs = askedRuns ?? DEFAULT_RUNS[stage.kind === 'duel' ? 'duel' : 'alone'];
  const { summary, solution } =
    stage.kind === 'puzzle' ? checkPuzzle(stage) : measureRealTimeStage(stage, runs);
  console.log(`${stage.number} ${stage.name.en}: ${summary}`);
  if (!solution) process.exitCode = 1;
  // A committed solution checks that players' stored runs still work, so it is never replaced.
  if (solution && values.record && !solutions[stage.number]) {
    solutions[stage.number] = createReplays(stageEngine).encodeReplay(solution);
    writeFileSync(
      new URL('solutions.json', import.meta.url),
      `${JSON.stringify(solutions, null, 2)}\n`,
    );
  }
}
