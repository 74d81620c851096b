import type { Cell } from '@snake/core';
import { tryOrReport } from '../dom/report-errors';
import { formatLabel, type BoardLabels } from '../labels/labels';
import { voiceOf } from '../labels/twist-words';
import { refuse } from '../props/checks';
import type { StoreState } from '../store/game-store';
import { describeOffset } from './surroundings';

/** What each twist that is on has to say to a player now. It is '' for one that has nothing. */
export function getTwistHints(
  { state, engine }: StoreState,
  player: number,
  labels: BoardLabels,
): string[] {
  return state.options.twists.map((twist) => {
    const say = voiceOf(engine, twist)?.say;
    if (!say) return '';

    function line(name: string, values = {}): string {
      const words = labels.twists[twist]?.lines?.[name];
      const message = `${twist} says the line "${name}", which its words.en.lines lacks`;
      return formatLabel(words ?? refuse('unknown-line', message, { twist, name }), values);
    }
    const steps = (from: Cell, to: Cell): string => describeOffset(from, to, labels);
    return tryOrReport(() => say({ state, player, line, steps })) || '';
  });
}

/** Whether a twist has something to say that had nothing before. A line that counts down isn't news. */
export function hasNewTwistHint(now: StoreState, last: StoreState, labels: BoardLabels): boolean {
  return now.ui.humans.some((human) =>
    getTwistHints(now, human, labels).some((line, i) => line && !getTwistHints(last, human, labels)[i]),
  );
}
