import { createReplays } from '@snake/core/replay';
import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../../controls/copy-button';
import { Icon } from '../../controls/icon';
import { linkToUrl, formatReplayLink } from '../../links/link';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Room } from './room';

interface RoomResultProps {
  result: NonNullable<Room['result']>;
  /** Your snake in that game. */
  player: number | null;
}

const { encodeReplay } = createReplays(fullEngine);

export function RoomResult({ result, player }: RoomResultProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { winner, players, replay } = result;
  const address = useMemo(
    () => linkToUrl(formatReplayLink('replay', 'mode=party', encodeReplay(replay))),
    [replay],
  );

  function headline(): string {
    if (winner === null) return words.draw;
    return winner === player ? words.youWin : words.winner(players[winner]!.name);
  }

  return (
    <section className="card room-result" aria-label={words.result}>
      <h2>{headline()}</h2>
      <div className="actions">
        {/* In this tab, it would leave the room. */}
        <a className="button" href={address} target="_blank" title={words.inNewTab}>
          <Icon name="play" />
          {words.watchReplay}
        </a>
        <CopyButton text={address}>{words.copyLink}</CopyButton>
      </div>
    </section>
  );
}
