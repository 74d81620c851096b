import { createRival } from '@snake/core/bots';
import { expect, test } from 'vitest';
import { toOptions } from '../../rules/options';
import { fullEngine } from '../../twists/full-engine';
import { blankDraft, exampleDraft } from '../my-levels/starter-drafts';
import { draftToSetup } from '../setup/draft-to-setup';
import { draftOf } from '../testing/drafts';
import { createBotResultTracker } from './bot-result';

test.each([
  ['won', exampleDraft()],
  ['going', { ...blankDraft(), eatAll: false, rules: {} }],
  ['lost', draftOf('o>..# #####', { rules: { food: { count: 0 } } })],
  ['stuck', draftOf('o>... ..... .....', { rules: { food: { count: 0 } } })],
])('a bot’s playtest always has a result: %s', (outcome, draft) => {
  const [bot, findResult] = [createRival('hard'), createBotResultTracker()];
  let state = fullEngine.reduce(fullEngine.createGame(toOptions(draftToSetup(draft))), {
    type: 'start',
  });
  while (!findResult(state)) {
    const turn = { type: 'turn', direction: bot(state, 0, fullEngine) };
    state = [turn, { type: 'tick' }].reduce(fullEngine.reduce, state);
  }
  expect(findResult(state).outcome).toBe(outcome);
});
