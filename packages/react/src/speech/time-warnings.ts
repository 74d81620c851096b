import { formatLabel, type BoardLabels } from '../labels/labels';
import { getDisplayedSeconds } from '../players/displayed-time';
import type { StoreState } from '../store/game-store';

const WARNINGS = [1, 2, 3, 5, 10, 30];
/** In the last seconds only the number is spoken, since there is no time for a sentence. */
const NUMBER_ONLY_SECONDS = 3;

/** "10 seconds left", if the time has just passed one of the warnings, or else ''. */
export function describeTimeLeft(
  { state }: StoreState,
  last: StoreState,
  labels: BoardLabels,
): string {
  if (!state.options.timeLimitMs) return '';
  const count = getDisplayedSeconds(state);
  const before = getDisplayedSeconds(last.state);
  if (!WARNINGS.some((mark) => count <= mark && mark < before)) return '';
  return count <= NUMBER_ONLY_SECONDS ? `${count}` : formatLabel(labels.secondsLeft, { count });
}
