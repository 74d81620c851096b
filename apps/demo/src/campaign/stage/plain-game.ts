import type { PlainGame } from '../../code/write-jsx';
import type { Stage } from '../../stages/stage';

export function toPlainGame({ options, rivals, kind }: Stage): PlainGame {
  return { options, rivals, stepOnInput: kind === 'puzzle' || undefined };
}
