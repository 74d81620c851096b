// Splits a replay's options into those that version 1 has and what version 2 adds, and joins them
// again.
import { snakeOptionsOf, type GameOptions, type ResolvedOptions } from '../../options/options';
import type { TwistVersions } from '../../twist-runtime/add-twists';
import { throwGarbled } from './bits';
import type { Version1Options } from './options-field';
import type { Version2Fields } from './tagged-fields';

export function splitOptions(
  options: ResolvedOptions,
  twistVersions: TwistVersions,
): [Version1Options, Version2Fields] {
  const {
    twistOptions,
    pieces,
    timeLimitMs,
    lives,
    food: { varieties, replace, ...food },
    snakes,
    ...rest
  } = options;
  const scores = snakeOptionsOf(options).map(({ score = 0 }) => score);
  const twists = Object.entries(twistVersions).map(([name, version]) => ({ name, version }));
  return [
    {
      ...rest,
      food,
      snakes: typeof snakes === 'number' ? snakes : snakes.map(({ score, ...snake }) => snake),
      twists: options.twists.filter((name) => !Object.hasOwn(twistVersions, name)),
    },
    {
      twists: twists.length ? twists : undefined,
      pieces,
      timeLimitMs,
      lives,
      varieties,
      twistOptions,
      replace,
      scores: scores.some((score) => score > 0) ? scores : undefined,
    },
  ];
}

export function joinOptions(
  first: Version1Options,
  additions: Version2Fields,
): [GameOptions<string>, TwistVersions] {
  const { twists = [], varieties, replace, scores, ...rest } = additions;
  let { snakes } = first;
  if (scores) {
    if (typeof snakes === 'number' || snakes.length !== scores.length) throwGarbled();
    snakes = snakes.map((snake, player) => ({ ...snake, score: scores[player] }));
  }
  return [
    {
      ...first,
      ...rest,
      snakes,
      food: { ...first.food, varieties, replace },
      twists: [...first.twists, ...twists.map(({ name }) => name)],
    },
    Object.fromEntries(twists.map(({ name, version }) => [name, version])),
  ];
}
