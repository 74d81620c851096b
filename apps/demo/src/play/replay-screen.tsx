import { SnakeReplay } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { addressOf, formatLink, linkTo, type Place } from '../links/link';
import { useTheme } from '../look/use-theme';
import { GameLink } from '../navigation/game-link';
import { isAboutMoves, isPlayedBy } from '../rules/options';
import { preferences } from '../storage/preferences';
import { useEngine } from '../twists/use-engine';
import { useWords } from '../words/use-words';
import { ModeCard } from './mode-card';
import { Table } from './table';
import { useTally } from './use-tally';

export default function ReplayScreen({ place }: { place: Place }): ReactElement {
  const { setup, replay, recording: text } = place as Required<Place>;
  const words = useWords();
  const engine = useEngine();
  const theme = useTheme();
  const { motion } = preferences.useEntries();
  const [rules, isOwn] = useMemo(
    () => [formatLink(setup), isPlayedBy(setup, replay.options)] as const,
    [setup, replay],
  );
  const tally = useTally(isAboutMoves(replay.options) ? replay : undefined);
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
    <Table options={replay.options} bars={2} board={board}>
      <ModeCard setup={isOwn ? setup : undefined} kicker={words.replay}>
        {tally && (
          <p className="verdict" data-stat="moves">
            {words.moves} {tally.moves}
          </p>
        )}
      </ModeCard>
      <div className="card actions">
        <GameLink className="button primary" to={linkTo('race', rules, text)}>
          <Icon name="ghost" />
          {words.race}
        </GameLink>
        <CopyButton text={addressOf(linkTo('replay', rules, text))}>{words.copyLink}</CopyButton>
        <GameLink className="button" to={formatLink({ ...setup, day: undefined })} wanted="new">
          {words.newGame}
        </GameLink>
      </div>
    </Table>
  );
}
