import { checkLimit } from '../errors/checks';
import type { ResolvedOptions } from '../options/options';
import type { RulesVersion } from '../state/game-state';
import type { TwistTraits } from '../entities/twist-traits';
import { worstCost } from './worst-cost';

// Stored replays rely on these limits, so they may be raised and never lowered.
export const MAX_TEXT = 1_000_000;
export const MAX_TICKS = 2_000_000;
/** What the options list counts as turns too. This many always fit in the longest text. */
export const MAX_TURNS = 400_000;
/** In plain ticks: those of one snake on the classic board. */
const MAX_COST = 12_000_000;

/**
 * The most characters, ticks and turns that a replay may have.
 *
 * @example
 * <textarea maxLength={replayLimits.maxText} />
 */
export const replayLimits: Readonly<Record<'maxText' | 'maxTicks' | 'maxTurns', number>> = {
  maxText: MAX_TEXT,
  maxTicks: MAX_TICKS,
  maxTurns: MAX_TURNS,
};

/** How many turns would take the room of all that the options list. */
function listedAsTurns({ walls, food, pieces = [] }: ResolvedOptions): number {
  const piecesAsTurns = pieces.reduce(
    (sum, { x, y, kind, ...fields }) => sum + 2 * JSON.stringify(fields).length,
    0,
  );
  return (walls.length + food.at.length) * 1.5 + piecesAsTurns;
}

export function checkReplaySize(
  replay: {
    version: RulesVersion;
    options: ResolvedOptions;
    turns: readonly unknown[];
    ticks: number;
  },
  twists: TwistTraits[],
): void {
  const { version, options, turns, ticks } = replay;
  checkLimit('replay.ticks', ticks, MAX_TICKS);
  checkLimit("a replay's turns and listed cells", turns.length + listedAsTurns(options), MAX_TURNS);
  checkLimit(
    "a replay's cost in plain ticks",
    worstCost(options, twists, version, ticks),
    MAX_COST,
  );
}
