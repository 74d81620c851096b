import type { StandaloneGame } from '../../code-panel/write-jsx';
import type { Stage } from '../../stages/stage';

export function toStandaloneGame({ options, rivals, kind }: Stage): StandaloneGame {
  return { options, rivals, stepOnInput: kind === 'puzzle' || undefined, isPinned: true };
}
