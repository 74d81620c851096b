import type { Twist } from '@snake/core';
import { SnakeBoard, SnakePad, useSnakeGame, type GameResult } from '@snake/react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { toKeyBindings } from '../../rules/keys';
import { toOptions } from '../../rules/options';
import { preferences, useShowsPad } from '../../storage/preferences';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { updateLevelMetadata } from '../my-levels/editor-store';
import type { SavedLevel } from '../my-levels/saved-levels';
import { findAuthorsBestWin } from '../my-levels/best-win';
import { draftToSetup } from '../setup/draft-to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import { createRivalBots } from './rival-bots';
import { PlaytestLayout } from './playtest-layout';

/**
 * Lets the author play the draft. It sets no record, but a win is saved so that a link can include
 * it.
 */
export function HumanPlaytest({
  level,
  onShare,
}: {
  level: SavedLevel;
  onShare(): void;
}): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const theme = useTheme();
  const hasPad = useShowsPad();
  const { motion, sound, soloKeys, turnBased } = preferences.useEntries();
  const root = useRef<HTMLDivElement>(null);
  const [setup] = useState(() => draftToSetup(level.draft, level.name));
  const [options, bots] = useMemo(
    () => [toOptions(setup), [null, ...createRivalBots(setup)]],
    [setup],
  );
  const [hasWon, setWon] = useState(false);

  function keepWin({ winner, replay }: GameResult<Twist>): void {
    if (winner !== 0 || !replay) return;
    setWon(true);
    updateLevelMetadata({ proof: findAuthorsBestWin(level, setup, replay) });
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
    <PlaytestLayout options={options} board={board}>
      <p role="status">{hasWon ? words.youWon : words.testing}</p>
      {hasWon && (
        <button className="button" onClick={onShare}>
          {words.shareIt}
        </button>
      )}
      {hasPad && <SnakePad game={game} labels={words.labels} />}
    </PlaytestLayout>
  );
}
