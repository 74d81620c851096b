import { formatLabel, type BoardLabels } from '../labels/labels';
import { getDisplayedSeconds } from '../players/displayed-time';
import type { StoreState } from '../store/game-store';

const WARNINGS = [1, 2, 3, 5, 10, 30];
/** From here on, there is time for only the number before the next. */
const BARE_SECONDS = 3;

/** "10 seconds left", if the clock has just passed such a mark, or else ''. */
export function describeTimeLeft({ state }: StoreState, last: StoreState, labels: BoardLabels): string {
  if (!state.options.timeLimitMs) return '';
  const count = getDisplayedSeconds(state);
  const before = getDisplayedSeconds(last.state);
  if (!WARNINGS.some((mark) => count <= mark && mark < before)) return '';
  return count <= BARE_SECONDS ? `${count}` : formatLabel(labels.secondsLeft, { count });
}
