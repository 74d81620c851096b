import { defaultEngine } from '@snake/core';
import { expect, test } from 'vitest';
import { run } from '../../code-panel/testing/pasted-code';
import { writeGameJsx } from '../../code-panel/write-jsx';
import { STAGES } from '../../stages/stages';
import { pinnedEngine } from '../../twists/full-engine';
import { toStandaloneGame } from './standalone-game';

test.each(STAGES)('the code for stage $number runs, and makes its very game', (stage) => {
  const { props } = run(writeGameJsx(toStandaloneGame(stage), {}));
  const { engine = defaultEngine, stepOnInput = false, bots = [null], ...rules } = props;
  expect(engine.createGame(rules)).toEqual(pinnedEngine.createGame(stage.options));
  expect([stepOnInput, bots.length]).toEqual([stage.kind === 'puzzle', stage.rivals.length + 1]);
});
