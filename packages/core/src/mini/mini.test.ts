import { expect, test } from 'vitest';
import * as full from '../index';
import { createReplays } from '../replay/index';
import { errorOf } from '../testing/errors';
import { engine } from '../testing/golden';
import { goldens } from '../testing/golden-suite';
import { createGame, reduce } from './index';

const { decodeReplay, playReplay } = createReplays(engine);

/** A preset is only a set of options, so mini can play it once they are written out. */
const replays = goldens
  .map(([name, { text }]) => [name, decodeReplay(text)])
  .filter(([, { options }]) => !options.twists.length && !options.maze && !options.pieces);

test('there are golden replays that mini can play', () => {
  expect(replays.length).toBeGreaterThan(20);
});

test.each(replays)('%s gives the same game as the full rules', (_, replay) => {
  const options = { ...replay.options, preset: 'classic' };
  let state = reduce(createGame(options), { type: 'start' });
  const playUntil = (tick) => {
    while (state.tick < tick && state.status === 'playing') state = reduce(state, { type: 'tick' });
  };
  for (const [tick, direction, player] of replay.turns) {
    playUntil(tick);
    state = reduce(state, { type: 'turn', direction, player });
  }
  playUntil(replay.ticks);
  const expected = playReplay({ ...replay, version: 2, options });
  expect(state).toEqual(full.reduce(expected, { type: 'start' }));
});

test.each([
  ['preset', { preset: 'arcade' }],
  ['maze', { maze: { algorithm: 'sidewinder' } }],
  ['twists', { twists: ['portal'] }],
  ['pieces', { pieces: [{ x: 0, y: 0, kind: 'crate' }] }],
  ['twistOptions', { twistOptions: { a: {} } }],
])('the option %s names the full import', (name, options) => {
  expect(errorOf(() => createGame(options)).message).toBe(
    `Mini doesn't have the option ${name}. Import from '@snake/core' instead of '@snake/core/mini'`,
  );
});

test('a game with twists is refused, and never played without them', () => {
  const state = full.createGame({ twists: ['portal'] });
  expect(errorOf(() => reduce(state, { type: 'start' })).reason).toBe('needs-full-import');
});
