import { countSnakes } from '@snake/core';
import { SnakeReplay } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import {
  linkToUrl,
  formatGameRoute,
  formatLink,
  formatReplayLink,
  type GameRoute,
} from '../links/link';
import { isolateName } from '../links/player-names';
import { useTheme } from '../theme/use-theme';
import { GameLink } from '../navigation/game-link';
import { GifButton } from '../picture/gif-button';
import { isOwnReplay } from '../recording/initial-game';
import { countHumans, isScoredByMoves, matchesSetup } from '../rules/options';
import { MAX_LINK_WORK } from '../rules/work-limits';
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
  const [rules, hasLinkRules] = useMemo(
    () => [formatLink(setup), matchesSetup(setup, replay.options)] as const,
    [setup, replay],
  );
  const stats = useReplayStats(isScoredByMoves(replay.options) ? replay : undefined);
  const hasRivals = countSnakes(replay.options) > 1 && countHumans(setup) === 1;
  const names = hasRivals && isOwnReplay(text) ? [words.you] : route.names?.map(isolateName);
  const board = (
    <SnakeReplay
      replay={replay}
      engine={engine}
      maxWork={MAX_LINK_WORK}
      autoPlay
      theme={theme}
      motion={motion}
      names={names}
      labels={{ ...words.labels, winner: words.winnerIs }}
    />
  );

  return (
    <GameLayout options={replay.options} bars={2} board={board}>
      <ModeCard
        setup={hasLinkRules ? setup : undefined}
        twists={replay.options.twists}
        overline={words.replay}
      >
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
        <CopyButton text={linkToUrl(formatGameRoute(route))}>{words.copyLink}</CopyButton>
        <GifButton replay={text} />
        <GameLink className="button" to={formatLink({ ...setup, day: undefined })} gameToOpen="new">
          {words.newGame}
        </GameLink>
      </div>
    </GameLayout>
  );
}
