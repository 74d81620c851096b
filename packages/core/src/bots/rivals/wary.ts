import type { CellIndex } from '../../board/cell-index';
import { forage } from '../sight/forage';
import { without, type View } from '../sight/view';
import { riskySteps } from './meetings';

/** Forages, and steps round any head that it would lose to, if there is another step. */
export function forageWarily(view: View): CellIndex | undefined {
  return forage(without(view, riskySteps(view))) ?? forage(view);
}
