import { countSnakes, createGame, limits, resolveOptions, type TwistName } from '@snake/core';
import { findIncompatiblePair, isLazyTwist } from '../twists/names';
import { MODES } from './modes';
import { isScoredByMoves, toOptions, resolveModeOptions } from './options';
import { toProblem, type Problem } from './problem';
import { ROUND_RANGES, type RoundNumber, type Setting, type Setup, type Size } from './setup';

/** With fewer cells, whether the snakes fit would depend on the random maze. */
const MAZE_CELLS_PER_SNAKE = 16;
/** The snakes always fit on a larger board. A smaller one has to be built to find out. */
const ALWAYS_FITS_CELLS = 2500;

function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/**
 * The nearest size at which the setup's maze can be built. Without a maze, the size is unchanged.
 */
export function fitSizeToMaze(setup: Setup, [cols, rows]: Size): Size {
  const { maze } = resolveModeOptions(setup);
  if (!maze && !setup.maze) return [cols, rows];
  const corridor = maze?.corridor ?? 1;
  const fit = (side: number): number =>
    (Math.max(1, Math.floor((side / corridor - 1) / 2)) * 2 + 1) * corridor;
  return [fit(cols), fit(rows)];
}

function findSizeConflict(setup: Setup): Problem | undefined {
  const { cols, rows } = resolveModeOptions(setup);
  const size = setup.size ?? [cols, rows];
  if (!size.every((side) => isWithin(side, limits.minSide, limits.maxSide))) {
    return { explain: (words) => words.sizeRange(limits.minSide, limits.maxSide) };
  }
  const betterSize = fitSizeToMaze(setup, size);
  if (`${betterSize}` !== `${size}`) {
    return { explain: (words) => words.mazeSize(size.join('×'), betterSize.join('×')), betterSize };
  }
}

function findRoundConflict(setup: Setup): Problem | undefined {
  for (const name of Object.keys(ROUND_RANGES) as RoundNumber[]) {
    const [min, max] = ROUND_RANGES[name];
    if (!isWithin(setup[name] ?? min, min, max)) {
      return { explain: (words) => words.roundRange(name, min, max) };
    }
  }
}

/** Returns the reason if these settings can't be played together. */
export function findConflict(setup: Setup): Problem | undefined {
  const { mode, ...settings } = setup;
  const unsupported = (Object.keys(settings) as Setting[]).find(
    (name) => settings[name] !== undefined && !MODES[mode].settings.includes(name),
  );
  if (unsupported) return { explain: (words) => words.notInMode(unsupported, mode) };
  if (mode === 'level' && !setup.level) return { explain: (words) => words.noLevel };
  if (!isWithin(setup.foods ?? 0, 0, limits.maxFoods)) {
    return { explain: (words) => words.foodRange(limits.maxFoods) };
  }
  const pair = findIncompatiblePair(setup.twists);
  if (pair) return { explain: (words) => words.refusedPairs[pair] };

  try {
    const conflict = findRoundConflict(setup) ?? findSizeConflict(setup);
    if (conflict) return conflict;
  } catch (error) {
    return toProblem(error);
  }

  const options = toOptions(setup);
  const { cols = 0, rows = 0, maze } = options;
  const snakes = countSnakes(options);
  if (maze && snakes > 1 && cols * rows < snakes * MAZE_CELLS_PER_SNAKE) {
    return { explain: (words) => words.noRoom };
  }
  try {
    // Leave out the twists that load on demand. None of them can stop a board from being built.
    const twists = options.twists?.filter((name): name is TwistName => !isLazyTwist(name));
    const resolved = resolveOptions({ ...options, twists, pieces: null });
    if (resolved.cols * resolved.rows <= ALWAYS_FITS_CELLS) createGame(resolved);
  } catch (error) {
    const problem = toProblem(error);
    return snakes > 1 ? { explain: (words) => words.noRoom } : problem;
  }
}

/** Returns a warning for settings that are playable but spoil the game. Such links still open. */
export function findWarning(setup: Setup): Problem | undefined {
  const isShortCut = setup.wrap && !setup.level && isScoredByMoves(resolveModeOptions(setup));
  return isShortCut ? { explain: (words) => words.wrapInMaze } : undefined;
}

/** Resets the board size to the mode's default if the setup can't be played. */
export function resetSizeIfInvalid(setup: Setup): Setup {
  return findConflict(setup) ? { ...setup, size: undefined } : setup;
}
