import { resolveOptions, type GameOptions, type ResolvedOptions } from '@snake/core';
import { decodeReplay } from '@snake/core/replay';
import { dailyOptions, today } from './daily';
import { MODES } from './modes';
import { SPEEDS, USUAL, type Setup } from './setup';

function modeOptions({ mode, day, level }: Setup): GameOptions {
  if (mode === 'daily') return dailyOptions(day ?? today());
  if (!level) return MODES[mode].options;
  const { cols, rows, walls, snakes, food } = decodeReplay(level).options;
  return { cols, rows, walls, snakes, food: { count: food?.count, at: food?.at } };
}

/** The rules of a setup's mode, before any setting. */
export function usualOptions({ mode, day, level }: Setup): ResolvedOptions {
  return resolveOptions(modeOptions({ mode, day, level }));
}

/** The library's options for a setup. What the setup leaves alone is left out. */
export function toOptions(setup: Setup): GameOptions {
  const { mode, size, speed, foods, wrap, twists, maze } = setup;
  const options = { ...modeOptions(setup) };
  if (mode === 'party') options.snakes = setup.players ?? USUAL.players;
  if (mode === 'rivals') options.snakes = 1 + (setup.rivals ?? USUAL.rivals);
  if (size) [options.cols, options.rows] = size;
  if (foods !== undefined) options.food = { count: foods };
  if (wrap) options.wrap = true;
  if (twists?.length) options.twists = twists;
  if (maze) options.maze = { algorithm: maze };
  if (maze) {
    // A start that was fixed for an empty board could lie on one of the maze's walls.
    const usual = usualOptions(setup);
    if (!usual.maze && Array.isArray(usual.snakes)) options.snakes = 1;
  }
  if (speed) {
    const { tickMs, minTickMs, factor } = usualOptions(setup).speed;
    options.speed = { tickMs: Math.round(tickMs * SPEEDS[speed]) };
    if (factor < 1) options.speed.minTickMs = Math.round(minTickMs * SPEEDS[speed]);
  }
  return options;
}

/** Drops the settings that change nothing, so that one set of rules has one link and one record. */
export function simplify(setup: Setup): Setup {
  const { cols, rows, food, maze } = usualOptions(setup);
  const usual: Partial<Setup> = {
    ...USUAL,
    size: [cols, rows],
    foods: food.count,
    maze: maze?.algorithm,
  };
  const changed = Object.entries(setup).filter(
    ([name, value]) => value !== undefined && `${value}` !== `${usual[name as keyof Setup]}`,
  );
  return Object.fromEntries(changed) as unknown as Setup;
}

/** Whether a recorded game was played by a setup's rules. */
export function isPlayedBy(setup: Setup, options: GameOptions): boolean {
  const expected = resolveOptions({ seed: options.seed, ...toOptions(setup) });
  return JSON.stringify(expected) === JSON.stringify(resolveOptions(options));
}

/** Where the first food wins, every win has the same score, and only the moves tell them apart. */
export function isAboutMoves({ goal }: GameOptions): boolean {
  return goal === 1;
}

export function countPeople({ mode, players = USUAL.players }: Setup): number {
  return mode === 'party' ? players : 1;
}
