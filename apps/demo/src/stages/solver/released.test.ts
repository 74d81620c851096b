// If this fails, undo the change: people's stored stars depend on what released.json pins.
// Only a new stage gets a new entry there.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createStageRival } from '../rivals';
import type { Stage } from '../stage';
import { STAGES } from '../stages';
import { playStage } from './play-stage';
import { SOLUTIONS } from './solutions';
import released from './released.json';

const SAMPLE_TICKS = 48;

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

/** The turns of two sample games in which a rival bot also steers the player. */
function sampleRivals(stage: Stage): unknown[] {
  return (['easy', 'hard'] as const).map((level) => {
    const standIn = createStageRival(level);
    return playStage(stage, (state) => [standIn(state, 0)!], SAMPLE_TICKS).replay.turns;
  });
}

/** A hash of everything that stored stars depend on. A stage's name and goal text can change. */
function pinOf(stage: Stage): Record<string, string> {
  const { kind, options, quota, challenges, rivals } = stage;
  return {
    rules: digest([kind, options, quota]),
    challenges: digest(challenges),
    solution: digest(SOLUTIONS[stage.number]),
    ...(rivals.length > 0 && { rivals: digest([rivals, sampleRivals(stage)]) }),
  };
}

test('every released stage is there, and every stage is pinned', () => {
  expect(STAGES.map(({ number }) => `${number}`)).toEqual(Object.keys(released));
});

test.each(Object.entries(released))('stage %s is as it was released', (number, pin) => {
  expect(pinOf(STAGES[Number(number) - 1]!)).toEqual(pin);
});
