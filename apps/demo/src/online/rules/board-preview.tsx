import { countWork, SnakeError, type GameState } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Rules } from './room-rules';

/** More than the server allows for a set-up, and still too little to freeze the page. */
const MAX_WORK = 50_000;

/** The server tried the rules with another seed. With this one, the snakes may not fit a maze. */
function tryCreateGame(options: Rules): GameState | undefined {
  try {
    return countWork(() => fullEngine.createGame(options), MAX_WORK).value;
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
}

/** The board on which the next game starts. */
export function BoardPreview({ options }: { options: Rules }): ReactElement | undefined {
  const words = useWords(ONLINE_WORDS);
  const theme = useTheme();
  const state = useMemo(() => tryCreateGame(options), [options]);
  return (
    state && (
      <SnakeView state={state} engine={fullEngine} theme={theme} aria-label={words.nextBoard} />
    )
  );
}
