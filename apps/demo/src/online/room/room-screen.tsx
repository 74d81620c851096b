import { useSnakeRoom } from '@snake/online';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { CLASSIC_LINK } from '../../links/link';
import { ROOM_SERVER } from '../../links/room-server';
import { GameLink } from '../../navigation/game-link';
import { closeForm, guardLeaving, replaceLink, useNavigation } from '../../navigation/navigation';
import { OwnPlayerContext } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import { EngineContext } from '../../twists/use-engine';
import { useWords } from '../../words/use-words';
import { DEFAULT_RULES, getRoomSetup } from '../rules/room-rules';
import { RulesForm } from '../rules/rules-form';
import { ONLINE_WORDS } from '../words/online-words';
import { ConfirmDialog, type Confirmation } from './confirm-dialog';
import { getOwnPlayer, isJoined, type JoinedRoom, type Room } from '../joined-room';
import { formatRoomLink } from '../room-links';
import { isSteering } from './room-status';
import { RoomView } from './room-view';
import './room.css';

interface RoomScreenProps {
  name: string;
  code?: string;
  /** Returns to the form for the name and the code. */
  onBack: () => void;
}

function ClosedRoom({ room, onBack }: { room: Room; onBack: () => void }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const error = room.error!;
  const isNameRefused = error.code === 'bad-name';
  return (
    <section className="card message">
      <h2>{words.notInRoom}</h2>
      <p role="alert" className="explanation">
        {words.describeError(error)}
      </p>
      <div className="actions">
        {!isNameRefused && (
          <button className="button" onClick={room.retry}>
            {words.tryAgain}
          </button>
        )}
        <button className="button primary" onClick={onBack}>
          {isNameRefused ? words.changeName : words.otherRoom}
        </button>
        <GameLink className="button" to={CLASSIC_LINK}>
          {words.playAlone}
        </GameLink>
      </div>
    </section>
  );
}

function OpenRoom({ room, name }: { room: JoinedRoom; name: string }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const [confirmation, setConfirmation] = useState<Confirmation>();
  const isFormOpen = useNavigation((navigation) => navigation.isFormOpen);
  const { code, rules, rulesNote } = room;
  const setup = useMemo(() => getRoomSetup(rules, rulesNote), [rules, rulesNote]);

  useEffect(() => replaceLink(formatRoomLink(code), { guest: name }), [code, name]);
  useEffect(() => closeForm, []);
  useEffect(
    () =>
      guardLeaving({ guest: name }, (leave) =>
        setConfirmation({ question: words.confirmLeave, action: words.leave, onConfirm: leave }),
      ),
    [name, words],
  );

  return (
    <EngineContext value={fullEngine}>
      <OwnPlayerContext value={getOwnPlayer(room)}>
        {isFormOpen && !isSteering(room) ? (
          <RulesForm room={room} roomSetup={setup} onClose={closeForm} />
        ) : (
          <RoomView room={room} setup={setup} confirm={setConfirmation} />
        )}
      </OwnPlayerContext>
      {confirmation && (
        <ConfirmDialog {...confirmation} onClose={() => setConfirmation(undefined)} />
      )}
    </EngineContext>
  );
}

export default function RoomScreen({ name, code, onBack }: RoomScreenProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const room = useSnakeRoom({
    url: new URL(ROOM_SERVER!, location.href).href,
    name,
    code,
    rules: DEFAULT_RULES,
    rivalName: words.rival,
    engine: fullEngine,
  });

  if (room.connection === 'closed') return <ClosedRoom room={room} onBack={onBack} />;
  if (isJoined(room)) return <OpenRoom room={room} name={name} />;
  return (
    <p role="status" className="message">
      {words.connecting}
    </p>
  );
}
