import type { ResolvedOptions } from '../options/options';
import type { OptionParts } from '../options/resolve-options';
import type { Draft } from '../state/draft';
import type { GameState, RulesVersion } from '../state/game-state';
import type { TwistVersions } from '../twist-runtime/add-twists';

/** The parts of an engine that setting a game up and playing it need. */
export interface PlayParts {
  /** Builds a new board with its walls, listed pieces and snakes. */
  layOut(options: ResolvedOptions, version: RulesVersion): Draft;
  /** Adds the twists' declarations and starting data to a new state. */
  addTwists(state: GameState, versions: TwistVersions): void;
  /** Runs the set-up or a tick, with the twists' hooks attached to the draft. */
  runWithTwists(draft: Draft, run: (draft: Draft) => void): void;
}

/**
 * What the reducer is given, instead of importing it: the presets, the mazes and the twists. The
 * full engine has them all. `@snake/core/mini` gives the same reducer parts that do nothing.
 */
export type EngineParts = OptionParts & PlayParts;
