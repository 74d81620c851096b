import type { Cell } from '@snake/core';
import { attempt } from '../dom/attempt';
import { fill, type BoardLabels } from '../labels/labels';
import { voiceOf } from '../labels/twist-words';
import { refuse } from '../props/checks';
import type { Snapshot } from '../store/game-store';
import { countSteps } from './surroundings';

/** What each twist that is on has to say to a player now. It is '' for one that has nothing. */
export function askTwists(
  { state, engine }: Snapshot,
  player: number,
  labels: BoardLabels,
): string[] {
  return state.options.twists.map((twist) => {
    const say = voiceOf(engine, twist)?.say;
    if (!say) return '';

    function line(name: string, values = {}): string {
      const words = labels.twists[twist]?.lines?.[name];
      const message = `${twist} says the line "${name}", which its words.en.lines lacks`;
      return fill(words ?? refuse('unknown-line', message, { twist, name }), values);
    }
    const steps = (from: Cell, to: Cell): string => countSteps(from, to, labels);
    return attempt(() => say({ state, player, line, steps })) || '';
  });
}

/** Whether a twist has something to say that had nothing before. A line that counts down isn't news. */
export function hasNewLine(now: Snapshot, last: Snapshot, labels: BoardLabels): boolean {
  return now.overview.people.some((person) =>
    askTwists(now, person, labels).some((line, i) => line && !askTwists(last, person, labels)[i]),
  );
}
