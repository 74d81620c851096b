import { useMemo, type ReactElement } from 'react';
import { CopyButton } from '../../controls/copy-button';
import { Icon } from '../../controls/icon';
import { linkToUrl } from '../../links/link';
import { isolateName } from '../../links/player-names';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Room } from '../joined-room';
import { formatRoomReplayLink } from '../room-links';

interface RoomResultProps {
  result: NonNullable<Room['result']>;
  /** Your snake in that game. */
  player: number | null;
}

export function RoomResult({ result, player }: RoomResultProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { winner, reason, players, replay } = result;
  const url = useMemo(() => {
    const names = players.map(({ name }) => name);
    return linkToUrl(formatRoomReplayLink(replay, names));
  }, [replay, players]);

  function getHeadline(): string {
    if (winner === null) return words.noWinner[reason];
    return winner === player ? words.youWin : words.winner(isolateName(players[winner]!.name));
  }

  return (
    <section className="card room-result" aria-label={words.result}>
      <h2>{getHeadline()}</h2>
      <div className="actions">
        {/* Opening it in this tab would leave the room. */}
        <a className="button" href={url} target="_blank" title={words.inNewTab}>
          <Icon name="play" />
          {words.watchReplay}
        </a>
        <CopyButton text={url}>{words.copyLink}</CopyButton>
      </div>
    </section>
  );
}
