import { expect, test } from 'vitest';
import {
  selectPlayers,
  selectHead,
  selectPlayer,
  SnakeError,
  twistNames,
  type GameOptions,
} from '../index';
import { attempt } from '../testing/errors';
import { engine, playFairly } from '../testing/fair-play';
import { createDice } from '../testing/random-games';
import { withTwists } from '../testing/twists';
import { allTwists } from './index';

const names = [...twistNames, ...allTwists.map(({ name }) => name)];
const pairs = names.flatMap((name, i) => names.slice(i + 1).map((other) => [name, other]));

function refusalOf(twists: string[]) {
  const outcome = attempt(() => engine.resolveOptions({ twists }));
  return outcome instanceof SnakeError ? outcome : undefined;
}

const mealsOf = (game) =>
  selectPlayers(game).reduce((sum, player) => sum + selectPlayer(game, player).eaten, 0);

test('at most ten pairs are refused, each with its reason', () => {
  const refusals = pairs.flatMap((pair) => refusalOf(pair) ?? []);
  expect(refusals.length).toBeLessThanOrEqual(10);
  for (const { reason, values, message } of refusals) {
    expect(reason).toBe('twists-clash');
    expect(values?.why).toMatch(/\w+ \w+ \w+/);
    expect(message).toContain(values?.why);
  }
});

test('a twist refuses only twists that exist', () => {
  const refused = allTwists.flatMap(({ excludes = {} }) => Object.keys(excludes));
  expect(names).toEqual(expect.arrayContaining(refused));
});

test.each(names)('%s plays fairly by itself and with each twist before it', (name) => {
  const others = names.slice(0, names.indexOf(name));
  const sets = [[name], ...others.map((other) => [other, name])].filter((set) => !refusalOf(set));
  let meals = 0;
  sets.forEach((twists, i) => {
    const seed = names.indexOf(name) * names.length + i;
    const board = { twists, seed, cols: 11, rows: 9, food: { count: 2 } };
    meals += mealsOf(playFairly({ ...board, lives: 3 }, 42));
    meals += mealsOf(playFairly({ ...board, snakes: 2 + (seed % 2), lives: 2 }, 16));
  });
  expect(meals).toBeGreaterThanOrEqual(sets.length);
});

const SETTINGS: Record<string, GameOptions> = {
  'several snakes with lives': { snakes: 4, lives: 3 },
  'a time limit': { snakes: 2, lives: 9, timeLimitMs: 5000 },
  varieties: {
    lives: 3,
    food: {
      count: 4,
      varieties: [
        { name: 'plum', chance: 0.4, points: 5, growth: 3 },
        { name: 'pip', chance: 0.3, growth: 0 },
      ],
    },
  },
  'numbered food': { lives: 3, food: { count: 3, ordered: true } },
  'timed food': { lives: 3, food: { everyTicks: 5 } },
  'a board that wraps': { snakes: 2, lives: 3, wrap: true },
  'a maze whose walls only stop': { atWall: 'stop', lives: 3, maze: { algorithm: 'sidewinder' } },
  'a tiny board': { cols: 4, rows: 3, lives: 5 },
};

test.each(Object.keys(SETTINGS))('larger sets play fairly with %s', (setting) => {
  const roll = createDice(Object.keys(SETTINGS).indexOf(setting));
  let meals = 0;
  for (let seed = 0; seed < 6; seed++) {
    // From a few of the twists to nearly all.
    const twists = names.reduce<string[]>(
      (set, name) => (roll(7) <= seed && !refusalOf([...set, name]) ? [...set, name] : set),
      [],
    );
    meals += mealsOf(playFairly({ cols: 13, rows: 11, ...SETTINGS[setting], twists, seed }, 45));
  }
  expect(meals).toBeGreaterThan(0);
});

test.each(names)('with %s, a snake in a dead end gets out, or the game ends', (name) => {
  const { fromLevel, play } = withTwists([name]);
  const start = fromLevel('......\n...###\n..oo>#\n...###', { atWall: 'stop' });
  const end = play(start, `${'.'.repeat(40)}<.`);
  expect(end.status === 'over' || selectHead(end).x < 4).toBe(true);
});

test('so it does where a solid piece makes the dead end, but not where it can be pushed', () => {
  const { fromLevel, play } = withTwists(['locks', 'crates'], { L: 'lock', C: 'crate' });
  const statusAt = (mark) =>
    play(fromLevel(`...#...\n.oo>${mark}..\n...#...`, { atWall: 'stop' }), '^.').status;
  expect([statusAt('L'), statusAt('C')]).toEqual(['over', 'playing']);
});
