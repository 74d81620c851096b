import { createGame, type SnakeOptions } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { useTheme } from '../look/use-theme';
import { useWords } from '../words/use-words';

const SHOWN: SnakeOptions = { cells: [3, 2, 1].map((x) => ({ x, y: 2 })) };

/** A player's name, beside their snake as the theme draws it. */
export function PlayerName({ player }: { player: number }): ReactElement {
  const words = useWords();
  const theme = useTheme();
  // A snake's look comes with its number, so the players before it wait outside the crop.
  const state = useMemo(() => {
    const others = Array.from({ length: player }, (_, x) => ({ cells: [{ x, y: 0 }] }));
    return createGame({ cols: 5, rows: 5, snakes: [...others, SHOWN], food: { count: 0 } });
  }, [player]);
  return (
    <span className="player-name">
      <span className="portrait" aria-hidden>
        <SnakeView state={state} theme={theme} cellSize={12} motion="step" />
      </span>
      <span>{words.player(player + 1)}</span>
    </span>
  );
}
