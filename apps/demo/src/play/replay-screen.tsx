import { SnakeReplay } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { linkToUrl, formatLink, formatReplayLink, type GameRoute } from '../links/link';
import { useTheme } from '../theme/use-theme';
import { GameLink } from '../navigation/game-link';
import { isScoredByMoves, matchesSetup } from '../rules/options';
import { preferences } from '../storage/preferences';
import { useEngine } from '../twists/use-engine';
import { useWords } from '../words/use-words';
import { ModeCard } from './mode-card';
import { GameLayout } from './game-layout';
import { useReplayStats } from './use-replay-stats';

export default function ReplayScreen({ route }: { route: GameRoute }): ReactElement {
  const { setup, replay, replayText: text } = route as Required<GameRoute>;
  const words = useWords();
  const engine = useEngine();
  const theme = useTheme();
  const { motion } = preferences.useEntries();
  const [rules, isOwn] = useMemo(
    () => [formatLink(setup), matchesSetup(setup, replay.options)] as const,
    [setup, replay],
  );
  const stats = useReplayStats(isScoredByMoves(replay.options) ? replay : undefined);
  const board = (
    <SnakeReplay
      replay={replay}
      engine={engine}
      autoPlay
      theme={theme}
      motion={motion}
      labels={words.labels}
    />
  );

  return (
    <GameLayout options={replay.options} bars={2} board={board}>
      <ModeCard setup={isOwn ? setup : undefined} overline={words.replay}>
        {stats && (
          <p className="verdict" data-stat="moves">
            {words.moves} {stats.moves}
          </p>
        )}
      </ModeCard>
      <div className="card actions">
        <GameLink className="button primary" to={formatReplayLink('race', rules, text)}>
          <Icon name="ghost" />
          {words.race}
        </GameLink>
        <CopyButton text={linkToUrl(formatReplayLink('replay', rules, text))}>
          {words.copyLink}
        </CopyButton>
        <GameLink className="button" to={formatLink({ ...setup, day: undefined })} gameToOpen="new">
          {words.newGame}
        </GameLink>
      </div>
    </GameLayout>
  );
}
