import { createGame, type SnakeOptions } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { useTheme } from '../theme/use-theme';
import { useWords } from '../words/use-words';

const SIDE = 5;
const SHOWN: SnakeOptions = { cells: [3, 2, 1].map((x) => ({ x, y: 2 })) };

/** A player's snake, as the theme draws it. */
export function SnakeAvatar({ player }: { player: number }): ReactElement {
  const theme = useTheme();
  // A snake's colour depends on its index, so the earlier snakes are placed outside the cropped
  // area.
  const state = useMemo(() => {
    const others = Array.from({ length: player }, (_, x) => ({
      cells: [{ x: x % SIDE, y: x < SIDE ? 0 : SIDE - 1 }],
    }));
    return createGame({ cols: SIDE, rows: SIDE, snakes: [...others, SHOWN], food: { count: 0 } });
  }, [player]);
  return (
    <span className="portrait" aria-hidden>
      <SnakeView state={state} theme={theme} cellSize={12} motion="step" />
    </span>
  );
}

export function PlayerName({ player }: { player: number }): ReactElement {
  const words = useWords();
  return (
    <span className="player-name">
      <SnakeAvatar player={player} />
      <span>{words.player(player + 1)}</span>
    </span>
  );
}
