import { encodeReplay, type Replay } from '@snake/core/replay';
import { SnakeReplay } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { formatLink, hashOf, linkTo } from '../links/link';
import { addressOf } from '../links/navigation';
import { isPlayedBy } from '../rules/options';
import type { Setup } from '../rules/setup';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { ModeCard } from './mode-card';
import { Table } from './table';

interface ReplayScreenProps {
  setup: Setup;
  replay: Replay;
}

export default function ReplayScreen({ setup, replay }: ReplayScreenProps): ReactElement {
  const words = useWords();
  const { theme, motion } = preferences.useEntries();
  const [rules, text, isOwn] = useMemo(
    () => [formatLink(setup), encodeReplay(replay), isPlayedBy(setup, replay.options)] as const,
    [setup, replay],
  );
  const board = (
    <SnakeReplay replay={replay} autoPlay theme={theme} motion={motion} labels={words.labels} />
  );

  return (
    <Table options={replay.options} bars={2} board={board}>
      <ModeCard setup={isOwn ? setup : undefined} kicker={words.replay} />
      <div className="card actions">
        <a className="button primary" href={hashOf(linkTo('race', rules, text))}>
          <Icon name="ghost" />
          {words.race}
        </a>
        <CopyButton text={addressOf(linkTo('replay', rules, text))}>{words.copyLink}</CopyButton>
        <a className="button" href={hashOf(formatLink({ ...setup, day: undefined }))}>
          {words.newGame}
        </a>
      </div>
    </Table>
  );
}
