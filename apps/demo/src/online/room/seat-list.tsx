import { countSnakes } from '@snake/core';
import type { Seat } from '@snake/online';
import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { isolateName } from '../../links/player-names';
import { SnakeAvatar } from '../../play/player-name';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Confirmation } from './confirm-dialog';
import { getNextPlayers, type JoinedRoom } from '../joined-room';
import { isSteering } from './room-status';

interface SeatRowProps {
  seat: Seat;
  /** The snake to show beside the name. */
  player: number | null;
  showsReady: boolean;
  onRemove?: () => void;
}

interface SeatListProps {
  room: JoinedRoom;
  confirm: (confirmation: Confirmation) => void;
}

function SeatRow({ seat, player, showsReady, onRemove }: SeatRowProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { name, wins, isYou, isMaker, isReady, isAway } = seat;
  const roles = [isYou && words.you, isMaker && words.maker].filter(Boolean).join(', ');
  return (
    <li data-away={isAway || undefined}>
      {player === null ? <span className="portrait" /> : <SnakeAvatar player={player} />}
      <span className="who">
        <bdi>{name}</bdi> {roles && <small>{roles}</small>}
      </span>
      {wins > 0 && <b className="wins">{words.wins(wins)}</b>}
      {isAway && <small>{words.away}</small>}
      {onRemove && (
        <button
          className="round"
          aria-label={words.removeName(name)}
          title={words.remove}
          onClick={onRemove}
        >
          <Icon name="close" />
        </button>
      )}
      {showsReady && !isAway && (
        <span
          className="readiness"
          role="img"
          aria-label={isReady ? words.isReady : words.notReady}
          data-ready={isReady || undefined}
        >
          {isReady && <Icon name="done" />}
        </span>
      )}
    </li>
  );
}

export function SeatList({ room, confirm }: SeatListProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { seats, watchers, rules, game, phase, you } = room;
  const free = countSnakes(rules) - seats.length;
  const showsReady = phase === 'lobby';
  const nextPlayers = getNextPlayers(room);

  function getPlayer(seat: Seat): number | null {
    if (game) return seat.player;
    return nextPlayers.includes(seat) ? nextPlayers.indexOf(seat) : null;
  }

  function getRemoveHandler({
    id,
    name,
    isYou,
    isRival,
    isMaker,
    isAway,
  }: Seat): SeatRowProps['onRemove'] {
    if (!you.isMaker || isYou || isRival || (isMaker && !isAway) || isSteering(room)) return;
    const question = words.confirmRemove(isolateName(name));
    return () => confirm({ question, action: words.remove, onConfirm: () => room.remove(id) });
  }

  return (
    <section className="card seats">
      <ul aria-label={words.players}>
        {seats.map((seat) => (
          <SeatRow
            key={seat.id}
            seat={seat}
            player={getPlayer(seat)}
            onRemove={getRemoveHandler(seat)}
            showsReady={showsReady}
          />
        ))}
      </ul>
      {free > 0 && showsReady && <small>{words.freeSeats(free)}</small>}
      {watchers.length > 0 && (
        <>
          <small aria-hidden>{words.watchers}</small>
          <ul aria-label={words.watchers}>
            {watchers.map((seat) => (
              <SeatRow
                key={seat.id}
                seat={seat}
                player={seat.player}
                showsReady={seat.isReady}
                onRemove={getRemoveHandler(seat)}
              />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
