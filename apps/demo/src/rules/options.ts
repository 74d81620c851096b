import type { GameOptions, ResolvedOptions, SnakeOptions } from '@snake/core';
import { isLazyTwist, type AnyTwistName } from '../twists/names';
import { resolveOptions } from '../twists/decoding-engine';
import { dailyOptions, utcToday } from './daily';
import { levelOptions, filterEnabledPieces } from './level';
import { dailyMixOptions } from './daily-mix';
import { MODES } from './modes';
import { SPEED_FACTORS, DEFAULT_SETTINGS, type Setup } from './setup';

/** One food in ten is golden, and is worth five of the others. */
const GOLDEN = { chance: 0.1, worth: 5 };

function modeOptions({ mode, day, level }: Setup): GameOptions<AnyTwistName> {
  if (mode === 'daily') return dailyOptions(day ?? utcToday());
  if (mode === 'mix') return dailyMixOptions(day ?? utcToday());
  return level ? levelOptions(level) : MODES[mode].options;
}

/** The default settings that come from a custom level's own rules. Empty in other modes. */
export function levelSettings({ level }: Setup): Partial<Setup> {
  if (!level) return {};
  const { wrap, twists, timeLimitMs, lives = DEFAULT_SETTINGS.lives } = levelOptions(level);
  return { wrap, twists: twists ?? [], time: Math.ceil((timeLimitMs ?? 0) / 1000), lives };
}

/** The options of the setup's mode, without the setup's settings. */
export function resolveModeOptions({ mode, day, level }: Setup): ResolvedOptions<string> {
  return resolveOptions(modeOptions({ mode, day, level }));
}

/** Returns the `snakes` option with a starting score for the first snake. */
function withScore(options: GameOptions<string>, score: number): SnakeOptions[] {
  const { preset, cols, rows } = options;
  const snakes = options.snakes ?? resolveOptions({ preset, cols, rows, maze: null }).snakes;
  const [first, ...others] =
    typeof snakes === 'number' ? Array<SnakeOptions>(snakes).fill({}) : snakes;
  return [{ ...first, score }, ...others];
}

/** Converts a setup to the library's options. Options with their default value are omitted. */
export function toOptions(setup: Setup): GameOptions<AnyTwistName> {
  const { mode, size, speed, foods, wrap, twists, maze, time, lives, golden, score } = setup;
  const options = { ...modeOptions(setup) };
  if (mode === 'party') options.snakes = setup.players ?? DEFAULT_SETTINGS.players;
  if (mode === 'rivals') options.snakes = 1 + (setup.rivals ?? DEFAULT_SETTINGS.rivals);
  if (size) [options.cols, options.rows] = size;
  if (foods !== undefined) options.food = { count: foods };
  if (wrap || options.wrap) options.wrap = wrap ?? options.wrap;
  if (twists?.length || options.twists) options.twists = twists ?? options.twists;
  if (options.pieces) options.pieces = filterEnabledPieces(options);
  if (maze) options.maze = { algorithm: maze };
  if (maze) {
    // A preset's fixed starting cells could be on one of the maze's walls.
    const defaults = resolveModeOptions(setup);
    if (!defaults.maze && Array.isArray(defaults.snakes)) options.snakes = 1;
  }
  if (speed) {
    const { tickMs, minTickMs, factor } = resolveModeOptions(setup).speed;
    options.speed = { ...options.speed, tickMs: Math.round(tickMs * SPEED_FACTORS[speed]) };
    if (factor < 1) options.speed.minTickMs = Math.round(minTickMs * SPEED_FACTORS[speed]);
  }
  if (time) options.timeLimitMs = time * 1000;
  if (time === 0) delete options.timeLimitMs;
  if (lives && lives !== (options.lives ?? DEFAULT_SETTINGS.lives)) options.lives = lives;
  if (golden) {
    const points = GOLDEN.worth * resolveModeOptions(setup).food.points;
    const varieties = [{ name: 'golden', chance: GOLDEN.chance, points }];
    options.food = { ...options.food, varieties };
  }
  if (score) options.snakes = withScore(options, score);
  return options;
}

/** The twists in the setup's settings, or else those of its daily or its level. */
export function twistsOf(setup: Setup): readonly AnyTwistName[] {
  return setup.twists ?? modeOptions(setup).twists ?? [];
}

/** Whether the setup needs the twists that load on demand. The daily mix always does. */
export function needsFullEngine(setup: Setup): boolean {
  return setup.mode === 'mix' || twistsOf(setup).some(isLazyTwist);
}

/** Twists are sorted, because their order doesn't matter. */
function toComparable(value: Setup[keyof Setup]): string {
  const isTwists = Array.isArray(value) && typeof value[0] === 'string';
  return JSON.stringify(isTwists ? value.toSorted() : value);
}

/**
 * Removes settings that have their default value, so that the same rules always have the same link.
 */
export function omitDefaults(setup: Setup): Setup {
  const { cols, rows, food, maze } = resolveModeOptions(setup);
  const defaults: Partial<Setup> = {
    ...DEFAULT_SETTINGS,
    ...levelSettings(setup),
    size: [cols, rows],
    foods: food.count,
    maze: maze?.algorithm,
  };
  const changed = Object.entries(setup).filter(
    ([name, value]) =>
      value !== undefined && toComparable(value) !== toComparable(defaults[name as keyof Setup]),
  );
  return Object.fromEntries(changed) as unknown as Setup;
}

/** Whether a recorded game's options are those of the setup. */
export function matchesSetup(setup: Setup, options: GameOptions<string>): boolean {
  const expected = resolveOptions({ seed: options.seed, ...toOptions(setup) });
  return JSON.stringify(expected) === JSON.stringify(resolveOptions(options));
}

/** When the first food wins, as in a maze, all wins have the same score and moves are compared. */
export function isScoredByMoves({ goal }: GameOptions<string>): boolean {
  return goal === 1;
}

export function countHumans({ mode, players = DEFAULT_SETTINGS.players }: Setup): number {
  return mode === 'party' ? players : 1;
}
