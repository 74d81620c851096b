import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { selectPlayer, selectTickMs, selectTurns } from '@snake/core';
import { createReplays, openReplay, stepReplay } from '@snake/core/replay';
import { stageEngine } from '../src/stages/engine';
import type { Stage } from '../src/stages/stage';
import { steer } from './helpers';

/** Each stage's number, and the text of a replay that earns its three stars. */
export const SOLUTIONS: Record<number, string> = JSON.parse(
  readFileSync(new URL('../src/stages/solver/solutions.json', import.meta.url), 'utf8'),
);

export const linkTo = ({ number }: Stage) => `#/mode=campaign&stage=${number}`;

/** The player's direction and the tick's duration, for each tick of a stage's solution. */
export function stepsOf(stage: Stage) {
  const replay = createReplays(stageEngine).decodeReplay(SOLUTIONS[stage.number]!);
  const steps = [];
  let state = openReplay(replay, stageEngine);
  for (let next; (next = stepReplay(replay, state, stageEngine)); state = next) {
    const turn = replay.turns.find(([tick, , player]) => tick === state.tick && player === 0);
    const way = turn?.[1] ?? selectTurns(state)[0] ?? selectPlayer(state).direction;
    steps.push({
      way: way[0]!.toUpperCase() + way.slice(1),
      isTurn: !!turn || state.tick === 0,
      ms: selectTickMs(state),
    });
  }
  return steps;
}

/**
 * Plays a stage's solution with the keys or the pad. Except in a puzzle, the page's clock must be
 * paused first.
 */
export async function playSolution(page: Page, stage: Stage) {
  let owed = 0;
  for (const [tick, { way, isTurn, ms }] of stepsOf(stage).entries()) {
    if (stage.kind === 'puzzle') await steer(page, way);
    else if (isTurn) {
      await page.clock.runFor(owed);
      await steer(page, way);
      // Each later key comes well inside its tick, and not at its very start.
      owed = tick === 0 ? 20 : 0;
    }
    owed += ms;
  }
  if (stage.kind !== 'puzzle') await page.clock.runFor(owed);
}
