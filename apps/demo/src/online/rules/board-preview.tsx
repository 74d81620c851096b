import { SnakeError, type GameState } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Rules } from './room-rules';

/** Rules that fitted the server's seed may not fit this one's maze. */
function sample(rules: Rules): GameState | undefined {
  try {
    return fullEngine.createGame({ seed: 0, ...rules });
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
}

/** A board by these rules. The game itself has another seed. */
export function RulesPreview({ rules }: { rules: Rules }): ReactElement | undefined {
  const words = useWords(ONLINE_WORDS);
  const theme = useTheme();
  const state = useMemo(() => sample(rules), [rules]);
  return (
    state && (
      <SnakeView state={state} engine={fullEngine} theme={theme} aria-label={words.roomRules} />
    )
  );
}
