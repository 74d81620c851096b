import { expect, test, vi } from 'vitest';
import { english as common } from '../../words/english';
import { play, STAGES } from '../testing/small-campaign';
import { english } from '../words/english';
import { parseCampaignRoute } from './campaign-route';

vi.mock('../../stages/stages', () => import('../testing/small-campaign'));

const run = play(STAGES[1], 'drru');

test('a link opens the map, a stage, or a run of it', () => {
  expect(parseCampaignRoute({})).toEqual({});
  expect(parseCampaignRoute({ stage: '04' })).toEqual({ stage: STAGES[3] });
  expect(parseCampaignRoute({ stage: '2', replay: run }).replay.stars).toBe(2);
  expect(parseCampaignRoute({ stage: '2', race: run }).race.stats.moves).toBe(4);
});

test.each([
  ...['0', '5', '-1', '1.5', '1e0', 'two', ''].map((stage) => [
    { stage },
    `There is no stage “${stage}”. The stages go from 1 to 4.`,
  ]),
  [{ replay: run }, english.stageMissing],
  [{ stage: '1', race: run }, 'The replay in it isn’t a game of stage 1.'],
  [{ stage: '2', replay: run.slice(0, -4) }, common.problems.cutShort],
  [{ stage: '2', replay: run, race: run }, common.problems.replayAndRace],
  [{ stage: '2', replay: play(STAGES[1], 'drul'.repeat(2501)) }, 'more than 10,000 moves'],
])('bad link %# is explained', (values, reason) => {
  expect(parseCampaignRoute(values).explain({ ...common, ...english })).toContain(reason);
});
