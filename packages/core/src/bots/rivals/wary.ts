import type { CellIndex } from '../../board/cell-index';
import { forage } from '../sight/forage';
import type { View } from '../sight/survey';
import { riskySteps } from './meetings';

/** Forages, and steps round any head that it would lose to, if there is another step. */
export function forageWarily(view: View): CellIndex | undefined {
  const opensAt = view.opensAt.slice();
  for (const step of riskySteps(view)) opensAt[step] = 2;
  return forage({ ...view, opensAt }) ?? forage(view);
}
