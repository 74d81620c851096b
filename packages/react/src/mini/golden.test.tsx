import { countSnakes, createEngine } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { allTwists } from '@snake/core/twists';
import { expect, test, vi } from 'vitest';
import { goldens } from '../../../core/src/testing/golden-suite';
import { defaultKeys } from '../index';
import { mountMini } from '../testing/boards';

const { decodeReplay, playReplay } = createReplays(createEngine(allTwists));

/** A preset is only a set of options, so mini can play it once they are written out. */
const replays = goldens
  .map(([name, { text }]) => [name, decodeReplay(text)])
  .filter(([, { options }]) => countSnakes(options) === 1)
  .filter(([, { options }]) => !options.twists.length && !options.maze && !options.pieces);

test('there are golden replays that the mini board can play', () => {
  expect(replays.length).toBeGreaterThan(15);
});

test.each(replays)('%s, played by its keys, gives the same game', (_, replay) => {
  vi.useFakeTimers();
  const options = { ...replay.options, preset: 'classic' };
  const host = mountMini({ ...options, autoStart: true });
  for (const [tick, direction] of replay.turns) {
    host.tick(Math.max(0, tick - host.state.tick));
    host.press(defaultKeys[0][direction][0]);
  }
  host.tick(replay.ticks - host.state.tick);
  // A new game always has the newest version of the rules, whichever one was recorded.
  expect(host.state).toEqual(playReplay({ ...replay, version: 2, options }));
});
