import { throwError } from '@snake/core/checks';
import type { Cell } from '@snake/core';
import { tryOrReport } from '../dom/report-errors';
import { formatLabel, type BoardLabels } from '../labels/labels';
import { INVALID_PROP } from '../props/check-props';
import type { StoreState } from '../store/game-store';
import { findLook } from '../twists/find-look';
import { describeOffset } from './surroundings';

/** The result of each twist's `say` function for a player. It is '' for a twist with no hint. */
export function getTwistHints(
  { state, engine }: StoreState,
  player: number,
  labels: BoardLabels,
): string[] {
  return state.options.twists.map((twist) => {
    const say = findLook(twist, engine)?.say;
    if (!say) return '';

    function line(name: string, values = {}): string {
      const words = labels.twists[twist]?.lines?.[name];
      const message = `${twist} says the line "${name}", which its words.en.lines lacks`;
      return formatLabel(
        words ?? throwError(INVALID_PROP, 'unknown-line', message, { twist, name }),
        values,
      );
    }
    const steps = (from: Cell, to: Cell): string => describeOffset(from, to, labels);
    return tryOrReport(() => say({ state, player, line, steps })) || '';
  });
}

/** Whether a twist has a hint now that had none before. A hint that only changes doesn't count. */
export function hasNewTwistHint(now: StoreState, last: StoreState, labels: BoardLabels): boolean {
  return now.ui.humans.some((human) =>
    getTwistHints(now, human, labels).some(
      (line, i) => line && !getTwistHints(last, human, labels)[i],
    ),
  );
}
