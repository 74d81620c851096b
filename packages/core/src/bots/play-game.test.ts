import { expect, test, vi } from 'vitest';
import { selectPlayer, selectScore, selectTurns } from '../index';
import { createReplays, playReplay, replayLimits } from '../replay/index';
import { errorOf } from '../testing/errors';
import { createAutopilot, createRival, playGame } from './index';
import { engine } from './testing/play';

test('plays to the end, and the replay leads to the same state', () => {
  const options = { cols: 6, rows: 6, seed: 1 };
  const { state, replay } = playGame({ options, bots: [createAutopilot()] });
  expect(state.status).toBe('won');
  expect(playReplay(replay)).toEqual(state);
});

test('gives every bot the same state, its player and the engine', () => {
  const bots = [vi.fn(() => 'up' as const), vi.fn(createRival('hard'))];
  const options = { snakes: 2, twists: ['mines'] } as const;
  const { state, replay } = playGame({ options, bots, engine, maxTicks: 3 });
  const [seen] = bots[1].mock.calls[0];
  expect(selectTurns(seen, 0)).toEqual([]);
  expect(bots.map((bot) => bot.mock.calls[0])).toEqual([0, 1].map((n) => [seen, n, engine]));
  expect([state.status, state.tick]).toEqual(['playing', 3]);
  expect(createReplays(engine).playReplay(replay)).toEqual(state);
});

test('a snake without a bot goes straight on, and a dead one’s bot is not asked', () => {
  const crasher = vi.fn(() => 'up' as const);
  const bots = [crasher, null, createRival(), createRival(), createRival()];
  const { state, replay } = playGame({ options: { snakes: 4 }, bots, maxTicks: 40 });
  expect(replay.turns.filter(([, , player]) => player === 1)).toEqual([]);
  expect(selectPlayer(state, 0).alive).toBe(false);
  expect(crasher.mock.calls.length).toBeLessThan(state.tick);
});

test('stops as soon as `until` holds', () => {
  const until = (state) => selectScore(state) === 3;
  const { state, replay } = playGame({ options: {}, bots: [createRival()], until });
  expect([selectScore(state), selectScore(playReplay(replay, state.tick - 1))]).toEqual([3, 2]);
});

test('a game with too many turns for a replay still gives its state', () => {
  const circle = ({ tick }) => (['up', 'left', 'down', 'right'] as const)[tick % 4];
  const maxTicks = replayLimits.maxTurns + 1;
  const options = { cols: 6, rows: 6, food: { count: 0 } };
  const game = playGame({ options, bots: [circle], maxTicks });
  expect(game.state.tick).toBe(maxTicks);
  expect(errorOf(() => game.replay).code).toBe('too-large');
}, 60_000);

test.each([
  [undefined, 'the argument of playGame must be an object'],
  [{ bots: [] }, 'options must be an object'],
  [{ options: {}, bots: createRival() }, 'bots must be a list'],
  [{ options: {}, bots: ['hard'] }, 'bots[0] must be a function'],
  [{ options: {}, bots: [], engine: [] }, 'engine must be an engine from createEngine'],
  [{ options: {}, bots: [], maxTicks: NaN }, 'maxTicks must be an integer'],
  [{ options: {}, bots: [], until: 5 }, 'until must be a function'],
  [{ options: {}, bots: [() => 'north'] }, 'direction must be one of'],
])('refuses bad input by name: %#', (settings, message) => {
  expect(errorOf(() => playGame(settings as never)).message).toContain(message);
});
