import type { ReactElement } from 'react';
import { CopyButton } from '../../controls/copy-button';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { JoinedRoom } from '../joined-room';
import { getInvitationUrl } from '../room-links';

function ReadyButton({ room }: { room: JoinedRoom }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { you, watchers, result } = room;
  const readyLabel = result ? words.rematch : words.ready;
  const label = watchers.includes(you) ? words.askForSeat : readyLabel;
  return (
    <button
      className={you.isReady ? 'button' : 'button primary'}
      onClick={you.isReady ? room.unready : room.ready}
    >
      {you.isReady ? words.unready : label}
    </button>
  );
}

/** Whether enough people are ready for a game, while someone in a seat isn't. */
function canStartEarly({ phase, seats, watchers, rivals, you }: JoinedRoom): boolean {
  const people = [...seats, ...watchers].filter(({ isRival }) => !isRival);
  const ready = people.filter(({ isReady, isAway }) => isReady && !isAway);
  const isWaiting = seats.some(({ isReady, isAway }) => !isReady || isAway);
  return you.isMaker && phase === 'lobby' && isWaiting && ready.length >= (rivals ? 1 : 2);
}

/** The main buttons. They stay in view while the rest of the side panel scrolls. */
export function LobbyActions({ room }: { room: JoinedRoom }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  return (
    <div className="actions lobby-actions">
      {(room.phase === 'lobby' || room.you.player === null) && <ReadyButton room={room} />}
      <CopyButton text={getInvitationUrl(room.code)}>{words.copyInvitation}</CopyButton>
      {canStartEarly(room) && (
        <button className="button primary" onClick={room.start}>
          {words.startNow}
        </button>
      )}
    </div>
  );
}
