import { expect, test } from 'vitest';
import { presetNames } from '../index';
import { engine, replayGolden, type Golden } from './golden';

const files = import.meta.glob<Record<string, Golden>>('../replay/golden/*.json', {
  eager: true,
  import: 'default',
});
export const goldens = Object.entries(files).flatMap(([path, games]) =>
  Object.entries(games).map(
    ([name, game]) => [`${path.split('/').at(-1)}: ${name}`, game] as const,
  ),
);

/** If one of these fails, people's stored replays have broken. Fix the code, never the file. */
export function testGoldenReplays() {
  test.each(goldens)('%s', (_, { text, options, end }) => {
    const today = replayGolden(text);
    expect(today.end).toEqual(end);
    expect(today.options).toMatchObject(options);
    expect(today.text).toBe(text);
  });

  const twistNames = engine.twists.map(({ name }) => name);
  test.each([...presetNames, ...twistNames])('%s has a finished and an unfinished game', (name) => {
    const games = goldens.filter(([, { options }]) =>
      [options.preset, ...options.twists].includes(name),
    );
    expect(new Set(games.map(([, { end }]) => end.status === 'playing')).size).toBe(2);
  });
}
