import { useSnakeSelector, type SnakeGame } from '@snake/react';
import { useEffect, type ReactElement } from 'react';
import { focusGame } from '../../controls/focus-game';
import { RESTART_KEYS, useShortcut } from '../../controls/use-shortcut';
import { KeyHint, KeyHints } from '../../play/key-hints';
import { DirectionPads } from '../../play/direction-pads';
import { GameLayout } from '../../play/game-layout';
import type { Stage } from '../../stages/stage';
import { evaluateState } from '../../stages/stars';
import { isTouchScreen, useShowsPad } from '../../storage/preferences';
import { useWords } from '../../words/use-words';
import { useLastStage } from '../progress/last-stage';
import type { StageRun } from '../progress/stage-run';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { BestRun, BestRunButton } from './best-run';

import { ShortcutButton } from './shortcut-button';
import { Objectives } from './objectives';
import { StageBoard } from './stage-board';
import { StageCard } from './stage-card';
import { useStageGame } from './use-stage-game';
import './stage.css';
import './stage-small.css';

const UNDO_KEYS = ['KeyZ', 'Backspace'];

/** Subscribes to the game itself, so that the rest of the screen doesn't render on every tick. */
function LiveObjectives({ stage, game }: { stage: Stage; game: SnakeGame }): ReactElement {
  const result = useSnakeSelector(game, (state) => evaluateState(stage, state));
  return <Objectives stage={stage} result={result} />;
}

export function StageScreen({ stage, ghost }: { stage: Stage; ghost?: StageRun }): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const hasPad = useShowsPad();

  const attempt = useStageGame(stage, ghost);
  const { game, restart, undo } = attempt;
  const options = useSnakeSelector(game, (state) => state.options);
  const restartKey = useShortcut(RESTART_KEYS, restart);
  const undoKey = useShortcut(UNDO_KEYS, undo, { repeats: true });

  useEffect(() => {
    useLastStage.setState({ stage });
    focusGame();
  }, [stage]);

  const renderRestart = (label: string): ReactElement => (
    <ShortcutButton icon="restart" label={label} shortcut={restartKey} onClick={restart} />
  );
  const renderUndo = (props?: { autoFocus: true }): ReactElement | undefined =>
    undo && (
      <ShortcutButton icon="undo" label={words.undo} shortcut={undoKey} onClick={undo} {...props} />
    );
  const board = (
    <StageBoard
      {...{ stage, attempt, ghost }}
      // If the board kept the focus, Enter and Space would restart instead of undoing one move.
      undoButton={renderUndo({ autoFocus: true })}
      retryButton={renderRestart(words.tryAgain)}
    />
  );

  return (
    <div className="stage-screen" data-kind={stage.kind} data-status={game.status}>
      <GameLayout options={options} board={board} steeredGame={game}>
        <StageCard stage={stage} activity={ghost && words.racing}>
          <BestRunButton stage={stage} />
        </StageCard>
        <LiveObjectives stage={stage} game={game} />
        <div className="actions stage-actions">
          {renderUndo()}
          {renderRestart(words.restart)}
        </div>
        {hasPad && <DirectionPads game={game} people={1} />}
        <BestRun stage={stage} />
        {!hasPad && !isTouchScreen() && (
          <KeyHints people={1}>
            {!undo && <KeyHint keys={['Space']}>{words.pause}</KeyHint>}
          </KeyHints>
        )}
      </GameLayout>
    </div>
  );
}
