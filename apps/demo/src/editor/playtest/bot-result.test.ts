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
  ['going', { ...blankDraft(), eatAll: false }],
  ['lost', draftOf('o>..# #####', { rules: { food: { count: 0 } } })],
  ['stuck', draftOf('o>... ..... .....', { rules: { food: { count: 0 } } })],
])('a bot’s try always comes to a verdict: %s', (outcome, draft) => {
  const [bot, judge] = [createRival('hard'), createBotResultTracker()];
  let state = fullEngine.reduce(fullEngine.createGame(toOptions(draftToSetup(draft))), {
    type: 'start',
  });
  while (!judge(state)) {
    const turn = { type: 'turn', direction: bot(state, 0, fullEngine) };
    state = [turn, { type: 'tick' }].reduce(fullEngine.reduce, state);
  }
  expect(judge(state).outcome).toBe(outcome);
});
