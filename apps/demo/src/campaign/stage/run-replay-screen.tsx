import { SnakeReplay } from '@snake/react';
import type { ReactElement } from 'react';
import { CopyButton } from '../../controls/copy-button';
import { Icon } from '../../controls/icon';
import { linkToUrl, formatReplayLink } from '../../links/link';
import { GameLink } from '../../navigation/game-link';
import { GifButton } from '../../picture/gif-button';
import { GameLayout } from '../../play/game-layout';
import type { Stage } from '../../stages/stage';
import { preferences } from '../../storage/preferences';
import { pinnedEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { useBestRuns } from '../progress/best-runs';
import { useWorldTheme } from '../theme/world-theme';
import { linkToStage } from '../progress/campaign-route';
import type { StageRun } from '../progress/stage-run';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import { Objectives } from './objectives';
import { StageCard } from './stage-card';

/** Plays back a run and shows its stars. Watching doesn't change the player's progress. */
export function RunReplayScreen({ stage, run }: { stage: Stage; run: StageRun }): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const theme = useWorldTheme(stage.world);
  const { motion } = preferences.useEntries();
  const link = linkToStage(stage);
  const isOwn = useBestRuns().get(stage)?.text === run.text;
  // The names that the snakes had during the game. Someone else's run isn't "You".
  const names = [
    isOwn ? words.you : words.otherPlayer,
    ...(stage.rivals.length === 1 ? [words.rival] : []),
  ];

  const board = (
    <SnakeReplay
      replay={run.replay}
      engine={pinnedEngine}
      autoPlay
      {...{ theme, motion }}
      names={stage.rivals.length ? names : undefined}
      labels={{ ...words.labels, winner: words.winnerIs }}
    />
  );

  return (
    <div className="stage-screen">
      <GameLayout options={run.replay.options} bars={2} board={board}>
        <StageCard stage={stage} activity={words.replay} />
        <Objectives stage={stage} result={run} />
        <div className="actions stage-actions">
          <GameLink className="button primary" to={formatReplayLink('race', link, run.text)}>
            <Icon name="ghost" />
            {words.race}
          </GameLink>
          <GameLink className="button" to={link}>
            {words.playStage}
          </GameLink>
          <CopyButton text={linkToUrl(formatReplayLink('replay', link, run.text))}>
            {words.copyLink}
          </CopyButton>
          <GifButton replay={run.text} theme={theme} />
        </div>
      </GameLayout>
    </div>
  );
}
