import { lazy, Suspense, useState, type ReactElement } from 'react';
import { CLASSIC_LINK } from '../links/link';
import type { PageRoute } from '../links/page-route';
import { GameLink } from '../navigation/game-link';
import { getHistoryState } from '../navigation/history';
import { useDocumentTitle } from '../controls/use-document-title';
import { useWords } from '../words/use-words';
import { findRoomCode } from './find-room-code';
import { JoinForm, type JoinRequest } from './join-form';
import { ONLINE_WORDS } from './words/online-words';
import './online.css';

// The variable is read here, so that a build without a server leaves the client out.
const RoomScreen = import.meta.env.VITE_SNAKE_SERVER
  ? lazy(() => import('./room/room-screen'))
  : undefined;

export default function OnlinePage({ values }: PageRoute): ReactElement {
  // A chat app may have joined the words after a link to it.
  const room = values.room && findRoomCode(`room=${values.room}`).replace('room=', '');
  const words = useWords(ONLINE_WORDS);
  const [lastRequest, setLastRequest] = useState<JoinRequest>();
  const [request, setRequest] = useState<JoinRequest | undefined>(() => {
    const name = getHistoryState()?.guest;
    return name && room ? { name, code: room } : undefined;
  });
  useDocumentTitle(words.playOnline);

  if (!RoomScreen) {
    return (
      <section className="card message">
        <h2>{words.playOnline}</h2>
        <p>{words.noServer}</p>
        <GameLink className="button primary" to={CLASSIC_LINK}>
          {words.playAlone}
        </GameLink>
      </section>
    );
  }
  if (!request) {
    return (
      <JoinForm
        invitedTo={lastRequest ? undefined : room}
        last={lastRequest}
        onSubmit={setRequest}
      />
    );
  }

  function goBack(): void {
    setLastRequest(request);
    setRequest(undefined);
  }

  return (
    <Suspense>
      <RoomScreen {...request} onBack={goBack} />
    </Suspense>
  );
}
