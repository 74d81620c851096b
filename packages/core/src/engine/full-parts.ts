import { PRESETS } from '../options/presets';
import { resolveMaze } from '../options/resolve-maze';
import { resolveTwists } from '../options/resolve-twists';
import { layOutWithMaze } from '../setup/lay-out-maze';
import type { Twist } from '../twist-api/twist';
import { addTwists } from '../twist-runtime/add-twists';
import { runWithTwists } from '../twist-runtime/run-with-twists';
import type { EngineParts } from './engine-parts';

/** The parts of an engine that has every preset, every maze, and these twists. */
export function createFullEngineParts(twists: readonly Twist[]): EngineParts {
  return {
    presets: PRESETS,
    resolveMaze,
    resolveTwists: (options) => resolveTwists(twists, options),
    layOut: layOutWithMaze,
    addTwists: (state, versions) => addTwists(twists, state, versions),
    runWithTwists: (draft, work) => runWithTwists(twists, draft, work),
  };
}
