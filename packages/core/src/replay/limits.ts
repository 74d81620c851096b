import { checkLimit } from '../errors/checks';
import type { ResolvedOptions } from '../options/options';

// Stored replays rely on these limits, so they may be raised and never lowered.
export const MAX_TEXT = 1_000_000;
export const MAX_TICKS = 2_000_000;
/** The cells and pieces that the options list count as turns too. This many always fit in the text. */
export const MAX_TURNS = 400_000;
/** In plain ticks: see `countWork`. */
export const DEFAULT_MAX_WORK = 12_000_000;

/**
 * The most characters, ticks and turns that a replay may have, and the default budget of work for
 * playing it.
 *
 * @example
 * <textarea maxLength={replayLimits.maxText} />
 */
export const replayLimits: Readonly<
  Record<'maxText' | 'maxTicks' | 'maxTurns' | 'maxWork', number>
> = {
  maxText: MAX_TEXT,
  maxTicks: MAX_TICKS,
  maxTurns: MAX_TURNS,
  maxWork: DEFAULT_MAX_WORK,
};

/** How many turns would take as much text as the cells, pieces and twist options in the options. */
function sizeInTurns({ walls, food, pieces = [], twistOptions }: ResolvedOptions): number {
  const jsonLength = pieces.reduce(
    (sum, { x, y, kind, ...fields }) => sum + JSON.stringify(fields).length,
    twistOptions ? JSON.stringify(twistOptions).length : 0,
  );
  return (walls.length + food.at.length) * 1.5 + 2 * jsonLength;
}

export function checkReplaySize(replay: {
  options: ResolvedOptions;
  turns: readonly unknown[];
  ticks: number;
}): void {
  const { options, turns, ticks } = replay;
  checkLimit('replay.ticks', ticks, MAX_TICKS);
  checkLimit("a replay's turns and listed cells", turns.length + sizeInTurns(options), MAX_TURNS);
}
