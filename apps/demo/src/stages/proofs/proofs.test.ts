import { createReplays } from '@snake/core/replay';
import { expect, test } from 'vitest';
import { engine } from '../engine';
import { STAGES } from '../stages';
import { starsOf } from '../stars';
import committed from './proofs.json';

const proofs: Record<number, string> = committed;

test.each(STAGES)('the proof of stage $number, $name.en, earns three stars', (stage) => {
  expect(starsOf(stage, createReplays(engine).decodeReplay(proofs[stage.number]!))).toBe(3);
});
