import { countSnakes } from '@snake/core';
import type { Seat } from '@snake/online';
import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { SnakeAvatar } from '../../play/player-name';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Room } from './room';

interface SeatRowProps {
  seat: Seat;
  /** The snake to show beside the name. */
  player: number | null;
  showsReady: boolean;
}

function SeatRow({ seat, player, showsReady }: SeatRowProps): ReactElement {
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

export function SeatList({ room }: { room: Room }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { seats, watchers, rules, game, phase } = room;
  const free = rules ? countSnakes(rules) - seats.length : 0;
  const showsReady = phase === 'lobby';
  return (
    <section className="card seats">
      <ul aria-label={words.players}>
        {seats.map((seat, place) => (
          <SeatRow
            key={seat.id}
            seat={seat}
            player={game ? seat.player : place}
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
              <SeatRow key={seat.id} seat={seat} player={seat.player} showsReady={seat.isReady} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
