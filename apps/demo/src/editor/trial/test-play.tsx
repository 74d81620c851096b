import type { Twist } from '@snake/core';
import { SnakeBoard, SnakePad, useSnakeGame, type GameResult } from '@snake/react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { toKeyBindings } from '../../rules/keys';
import { toOptions } from '../../rules/options';
import { preferences, useShowsPad } from '../../storage/preferences';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { noteOnLevel } from '../library/desk';
import type { Level } from '../library/levels';
import { findProof } from '../library/proof';
import { toSetup } from '../review/to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import { createRivals } from './rivals';
import { TrialFrame } from './trial-frame';

/** The draft as a game. It sets no record, but a win is kept for the level's link. */
export function TestPlay({ level, onShare }: { level: Level; onShare(): void }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const theme = useTheme();
  const hasPad = useShowsPad();
  const { motion, sound, soloKeys, turnBased } = preferences.useEntries();
  const root = useRef<HTMLDivElement>(null);
  const [setup] = useState(() => toSetup(level.draft, level.name));
  const [options, bots] = useMemo(
    () => [toOptions(setup), [null, ...createRivals(setup)]],
    [setup],
  );
  const [hasWon, setWon] = useState(false);

  function keepWin({ winner, replay }: GameResult<Twist>): void {
    if (winner !== 0 || !replay) return;
    setWon(true);
    noteOnLevel({ proof: findProof(level, setup, replay) });
  }

  const game = useSnakeGame({
    ...options,
    engine: fullEngine,
    bots,
    stepOnInput: setup.turns || turnBased,
    onGameOver: keepWin,
  });
  useEffect(() => root.current!.focus({ preventScroll: true }), []);

  const board = (
    <SnakeBoard
      ref={root}
      game={game}
      theme={theme}
      motion={motion}
      sound={sound}
      keys={toKeyBindings(soloKeys, 1)}
      keyboard="window"
      labels={words.labels}
    />
  );
  return (
    <TrialFrame options={options} board={board}>
      <p role="status">{hasWon ? words.youWon : words.testing}</p>
      {hasWon && (
        <button className="button" onClick={onShare}>
          {words.shareIt}
        </button>
      )}
      {hasPad && <SnakePad game={game} labels={words.labels} />}
    </TrialFrame>
  );
}
