import { lazy, Suspense, useState, type ReactElement } from 'react';
import { CLASSIC_LINK } from '../links/link';
import type { PageRoute } from '../links/page-route';
import { GameLink } from '../navigation/game-link';
import { getHistoryState } from '../navigation/history';
import { useDocumentTitle } from '../controls/use-document-title';
import { useWords } from '../words/use-words';
import { EntryForm, type Entry } from './entry-form';
import { ONLINE_WORDS } from './words/online-words';
import './online.css';

// The variable is read here, so that a build without a server leaves the client out.
const RoomScreen = import.meta.env.VITE_SNAKE_SERVER
  ? lazy(() => import('./room/room-screen'))
  : undefined;

export default function OnlinePage({ values: { room } }: PageRoute): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const [tried, setTried] = useState<Entry>();
  const [entry, setEntry] = useState<Entry | undefined>(() => {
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
  if (!entry) {
    return <EntryForm invitedTo={tried ? undefined : room} last={tried} onEnter={setEntry} />;
  }

  function goBack(): void {
    setTried(entry);
    setEntry(undefined);
  }

  return (
    <Suspense>
      <RoomScreen {...entry} onBack={goBack} />
    </Suspense>
  );
}
