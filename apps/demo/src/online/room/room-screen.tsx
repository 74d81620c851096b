import { countSnakes } from '@snake/core';
import { useSnakeRoom } from '@snake/online';
import { useEffect, useState, type ReactElement } from 'react';
import { CLASSIC_LINK } from '../../links/link';
import { ROOM_SERVER } from '../../links/room-server';
import { GameLink } from '../../navigation/game-link';
import { getHistoryState } from '../../navigation/history';
import { replaceLink } from '../../navigation/navigation';
import type { Setup } from '../../rules/setup';
import { fullEngine } from '../../twists/full-engine';
import { EngineContext } from '../../twists/use-engine';
import { useWords } from '../../words/use-words';
import { FIRST_RULES, FIRST_SETUP, toRules } from '../rules/room-rules';
import { RulesForm } from '../rules/rules-form';
import { ONLINE_WORDS } from '../words/online-words';
import { linkToRoom, type Room } from './room';
import { RoomTable } from './room-table';
import './room.css';

interface RoomScreenProps {
  name: string;
  code?: string;
  /** Returns to the name and the code. */
  onBack: () => void;
}

function Closed({ room, onBack }: { room: Room; onBack: () => void }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  return (
    <section className="card message">
      <h2>{words.notInRoom}</h2>
      <p role="alert" className="explanation">
        {words.explain(room.error!)}
      </p>
      <div className="actions">
        <button className="button" onClick={room.retry}>
          {words.tryAgain}
        </button>
        <button className="button primary" onClick={onBack}>
          {words.otherRoom}
        </button>
        <GameLink className="button" to={CLASSIC_LINK}>
          {words.playAlone}
        </GameLink>
      </div>
    </section>
  );
}

export default function RoomScreen({ name, code, onBack }: RoomScreenProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const [given, setGiven] = useState(getHistoryState()?.given);
  const [isChoosing, setIsChoosing] = useState(false);
  const url = new URL(ROOM_SERVER!, location.href).href;
  const room = useSnakeRoom({
    url,
    name,
    code,
    rules: FIRST_RULES,
    rivalName: words.rival,
    engine: fullEngine,
  });
  const { rules } = room;

  useEffect(() => {
    if (room.code) replaceLink(linkToRoom(room.code), { guest: name });
  }, [room.code, name]);

  function choose(): void {
    room.unready();
    setIsChoosing(true);
  }

  function apply(setup: Setup): void {
    const given = { code: room.code!, setup };
    setGiven(given);
    replaceLink(linkToRoom(given.code), { given });
    room.setRules(toRules(setup, countSnakes(rules!)));
    setIsChoosing(false);
  }

  if (room.connection === 'closed') return <Closed room={room} onBack={onBack} />;
  if (!room.code || !rules || !room.you) {
    return (
      <p role="status" className="message">
        {words.connecting}
      </p>
    );
  }
  return (
    <EngineContext value={fullEngine}>
      {isChoosing && room.phase === 'lobby' ? (
        <RulesForm
          first={given?.code === room.code ? given.setup : FIRST_SETUP}
          onUse={apply}
          onCancel={() => setIsChoosing(false)}
        />
      ) : (
        <RoomTable room={room} code={room.code} rules={rules} onChangeRules={choose} />
      )}
    </EngineContext>
  );
}
