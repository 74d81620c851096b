import {
  SnakeBoard,
  type Stat,
  type LabelOverrides,
  type SnakeGame,
  type Theme,
  type ThemeName,
} from '@snake/react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useIsGameCovered } from '../controls/popup-button';
import { useTheme } from '../theme/use-theme';

import { toKeyBindings, type KeyTable } from '../rules/keys';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';

interface BoardWithPreferencesProps {
  game: SnakeGame;
  /** How many people are steering. */
  people: number;
  /** Overrides the player's theme. */
  theme?: Theme | ThemeName;
  stats?: Stat[];
  /** Overrides the current language's labels. */
  labels?: LabelOverrides;
  /** The board's parts. */
  children: ReactNode;
}

export function useKeyTable(people: number): KeyTable | undefined {
  return preferences.useEntries()[people > 1 ? 'partyKeys' : 'soloKeys'];
}

/** `SnakeBoard` with the player's theme, motion, sound, keys and language. */
export function BoardWithPreferences({
  people,
  theme,
  labels,
  ...rest
}: BoardWithPreferencesProps): ReactElement {
  const words = useWords();
  const ownTheme = useTheme();
  const { motion, sound, muted = false } = preferences.useEntries();
  const keys = toKeyBindings(useKeyTable(people), people);
  const isCovered = useIsGameCovered();
  const root = useRef<HTMLDivElement>(null);
  const { status, pause } = rest.game;

  // Otherwise Space would press the button that was last clicked, instead of pausing.
  const isSteered = people > 0 && status === 'playing';
  useEffect(() => {
    if (isSteered) root.current!.focus({ preventScroll: true });
  }, [isSteered]);

  useEffect(() => {
    if (isCovered && people) pause();
  }, [isCovered, people, pause]);

  return (
    <SnakeBoard
      {...rest}
      ref={root}
      theme={theme ?? ownTheme}
      motion={motion}
      sound={sound}
      muted={muted}
      onMutedChange={(isMuted) => preferences.set('muted', isMuted)}
      keys={keys}
      keyboard={isCovered ? 'off' : 'window'}
      labels={{ ...words.labels, ...labels }}
    />
  );
}
