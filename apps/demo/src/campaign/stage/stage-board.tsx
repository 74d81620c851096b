import { SnakeField, SnakeScoreBar, SnakeScreen, useSnakeSelector } from '@snake/react';
import type { ReactElement, ReactNode } from 'react';
import { BoardWithPreferences } from '../../play/board-with-preferences';
import type { Stage } from '../../stages/stage';
import { isTouchScreen } from '../../storage/preferences';
import { useWords } from '../../words/use-words';
import { useWorldTheme } from '../theme/world-theme';
import type { StageRun } from '../progress/stage-run';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { getFoodGoal } from '../words/describe-finish';
import { SteeringHint } from './steering-hint';

import type { StageGame } from './use-stage-game';
import { VictoryCard } from './victory-card';

interface StageBoardProps {
  stage: Stage;
  attempt: StageGame;
  ghost?: StageRun;
  /** Shown on the victory card. */
  retryButton: ReactNode;
  /** Shown when a puzzle is lost. */
  undoButton: ReactNode;
}

export function StageBoard(props: StageBoardProps): ReactElement {
  const { stage, attempt, ghost, retryButton, undoButton } = props;
  const { game, victory, undo } = attempt;
  const { status, eaten } = game;
  const words = useWords(CAMPAIGN_WORDS);
  const theme = useWorldTheme(stage.world);
  const needed = getFoodGoal(stage);
  const moves = useSnakeSelector(game, ({ tick }) => (undo ? tick : 0));
  const prompt = words.prompts[undo ? 'step' : 'start'][isTouchScreen() ? 'swipe' : 'key'];
  // With three or more snakes, the score bar has no room for the prompt.
  const isPrompted = status === 'ready' && stage.rivals.length < 2;
  const labels = {
    board: `${words.translate(stage.name)}: ${words.translate(stage.goal)}`,
    restart: words.tryAgain,
    ...(stage.rivals.length === 1 && { you: words.you, player: words.rival }),
    ...(stage.quota && eaten < stage.quota && { timeUp: words.tooFew(eaten, stage.quota) }),
  };

  function renderScreen(): ReactNode {
    if (victory) return <VictoryCard {...{ stage, victory, ghost }}>{retryButton}</VictoryCard>;
    // The library's start screen would hide part of the board while the player studies it.
    if (status === 'ready') return stage.number === 1 && <SteeringHint />;
    return <SnakeScreen>{undoButton}</SnakeScreen>;
  }

  return (
    <BoardWithPreferences
      game={game}
      people={1}
      theme={theme}
      stats={stage.options.timeLimitMs ? ['time'] : []}
      labels={labels}
    >
      <SnakeScoreBar>
        {needed && !stage.rivals.length && (
          <span data-stat="food">{words.food(eaten, needed)}</span>
        )}
        {undo && status !== 'ready' && <span data-stat="moves">{`${words.moves} ${moves}`}</span>}
        {isPrompted && <span className="prompt">{prompt}</span>}
      </SnakeScoreBar>
      <SnakeField>{renderScreen()}</SnakeField>
    </BoardWithPreferences>
  );
}
