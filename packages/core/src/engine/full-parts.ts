import { PRESETS } from '../options/presets';
import { resolveMaze } from '../options/resolve-maze';
import type { OptionParts } from '../options/resolve-options';
import { layOutWithMaze } from '../setup/lay-out-maze';
import type { Twist } from '../twist-api/twist';
import { addTwists } from '../twist-runtime/add-twists';
import { runWithTwists } from '../twist-runtime/run-with-twists';
import type { EngineParts, PlayParts } from './engine-parts';

/** The parts that play a game with any maze, and with these twists. */
export function createPlayParts(twists: readonly Twist[]): PlayParts {
  return {
    layOut: layOutWithMaze,
    addTwists: (state, versions) => addTwists(twists, state, versions),
    runWithTwists: (draft, run) => runWithTwists(twists, draft, run),
  };
}

/** The parts of an engine that has every preset, every maze, and these twists. */
export function createFullEngineParts(
  twists: readonly Twist[],
  resolveTwists: OptionParts['resolveTwists'],
): EngineParts {
  return { presets: PRESETS, resolveMaze, resolveTwists, ...createPlayParts(twists) };
}
