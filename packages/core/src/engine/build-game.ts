import type { ResolvedOptions } from '../options/options';
import { setUpGame } from '../setup/set-up';
import type { GameState, RulesVersion } from '../state/game-state';
import type { TwistVersions } from '../twist-runtime/add-twists';
import type { PlayParts } from './engine-parts';

export const NEWEST_RULES: RulesVersion = 2;

/** A game that is ready to start. Without versions, it follows the newest rules and twists. */
export function buildGame(
  parts: PlayParts,
  options: ResolvedOptions,
  version = NEWEST_RULES,
  twistVersions: TwistVersions = {},
): GameState {
  const draft = parts.layOut(options, version);
  parts.addTwists(draft.state, twistVersions);
  parts.runWithTwists(draft, setUpGame);
  return draft.state;
}
