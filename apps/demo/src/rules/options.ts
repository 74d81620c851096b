import type { GameOptions, ResolvedOptions, SnakeOptions } from '@snake/core';
import { isAdded, type AnyTwistName } from '../twists/names';
import { resolveOptions } from '../twists/reader';
import { dailyOptions, today } from './daily';
import { levelOptions, piecesInPlay } from './level';
import { mixOptions } from './mix';
import { MODES } from './modes';
import { SPEEDS, USUAL, type Setup } from './setup';

/** One food in ten is golden, and is worth five of the others. */
const GOLDEN = { chance: 0.1, worth: 5 };

function modeOptions({ mode, day, level }: Setup): GameOptions<AnyTwistName> {
  if (mode === 'daily') return dailyOptions(day ?? today());
  if (mode === 'mix') return mixOptions(day ?? today());
  return level ? levelOptions(level) : MODES[mode].options;
}

/** The settings that a level has of itself. In any other mode they are the usual ones. */
export function levelSettings({ level }: Setup): Partial<Setup> {
  if (!level) return {};
  const { wrap, twists, timeLimitMs, lives = USUAL.lives } = levelOptions(level);
  return { wrap, twists: twists ?? [], time: Math.ceil((timeLimitMs ?? 0) / 1000), lives };
}

/** The rules of a setup's mode, before any setting. */
export function usualOptions({ mode, day, level }: Setup): ResolvedOptions<string> {
  return resolveOptions(modeOptions({ mode, day, level }));
}

/** The snakes of these options, with a starting score for the first. */
function withScore(options: GameOptions<string>, score: number): SnakeOptions[] {
  const { preset, cols, rows } = options;
  const snakes = options.snakes ?? resolveOptions({ preset, cols, rows, maze: null }).snakes;
  const [first, ...others] =
    typeof snakes === 'number' ? Array<SnakeOptions>(snakes).fill({}) : snakes;
  return [{ ...first, score }, ...others];
}

/** The library's options for a setup. What the setup leaves alone is left out. */
export function toOptions(setup: Setup): GameOptions<AnyTwistName> {
  const { mode, size, speed, foods, wrap, twists, maze, time, lives, golden, score } = setup;
  const options = { ...modeOptions(setup) };
  if (mode === 'party') options.snakes = setup.players ?? USUAL.players;
  if (mode === 'rivals') options.snakes = 1 + (setup.rivals ?? USUAL.rivals);
  if (size) [options.cols, options.rows] = size;
  if (foods !== undefined) options.food = { count: foods };
  if (wrap || options.wrap) options.wrap = wrap ?? options.wrap;
  if (twists?.length || options.twists) options.twists = twists ?? options.twists;
  if (options.pieces) options.pieces = piecesInPlay(options);
  if (maze) options.maze = { algorithm: maze };
  if (maze) {
    // A start that was fixed for an empty board could lie on one of the maze's walls.
    const usual = usualOptions(setup);
    if (!usual.maze && Array.isArray(usual.snakes)) options.snakes = 1;
  }
  if (speed) {
    const { tickMs, minTickMs, factor } = usualOptions(setup).speed;
    options.speed = { ...options.speed, tickMs: Math.round(tickMs * SPEEDS[speed]) };
    if (factor < 1) options.speed.minTickMs = Math.round(minTickMs * SPEEDS[speed]);
  }
  if (time) options.timeLimitMs = time * 1000;
  if (time === 0) delete options.timeLimitMs;
  if (lives && lives !== (options.lives ?? USUAL.lives)) options.lives = lives;
  if (golden) {
    const points = GOLDEN.worth * usualOptions(setup).food.points;
    const varieties = [{ name: 'golden', chance: GOLDEN.chance, points }];
    options.food = { ...options.food, varieties };
  }
  if (score) options.snakes = withScore(options, score);
  return options;
}

/** The twists that a setup is played with: its own, or its day's or its level's. */
export function twistsOf(setup: Setup): readonly AnyTwistName[] {
  return setup.twists ?? modeOptions(setup).twists ?? [];
}

/** Whether playing by a setup takes more than the built-in twists. A mix may, on any day. */
export function needsEngine(setup: Setup): boolean {
  return setup.mode === 'mix' || twistsOf(setup).some(isAdded);
}

/** Twists are the same in any order. */
function spell(value: Setup[keyof Setup]): string {
  const isTwists = Array.isArray(value) && typeof value[0] === 'string';
  return JSON.stringify(isTwists ? value.toSorted() : value);
}

/** Drops the settings that change nothing, so that one set of rules has one link and one record. */
export function simplify(setup: Setup): Setup {
  const { cols, rows, food, maze } = usualOptions(setup);
  const usual: Partial<Setup> = {
    ...USUAL,
    ...levelSettings(setup),
    size: [cols, rows],
    foods: food.count,
    maze: maze?.algorithm,
  };
  const changed = Object.entries(setup).filter(
    ([name, value]) => value !== undefined && spell(value) !== spell(usual[name as keyof Setup]),
  );
  return Object.fromEntries(changed) as unknown as Setup;
}

/** Whether a recorded game was played by a setup's rules. */
export function isPlayedBy(setup: Setup, options: GameOptions<string>): boolean {
  const expected = resolveOptions({ seed: options.seed, ...toOptions(setup) });
  return JSON.stringify(expected) === JSON.stringify(resolveOptions(options));
}

/** Where the first food wins, every win has the same score, and only the moves tell them apart. */
export function isAboutMoves({ goal }: GameOptions<string>): boolean {
  return goal === 1;
}

export function countPeople({ mode, players = USUAL.players }: Setup): number {
  return mode === 'party' ? players : 1;
}
