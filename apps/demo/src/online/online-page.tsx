import { lazy, Suspense, useState, type ReactElement } from 'react';
import { NORMAL_GAME } from '../links/link';
import type { Page } from '../links/page';
import { GameLink } from '../navigation/game-link';
import { currentStep } from '../navigation/history';
import { useTitle } from '../controls/use-title';
import { EntryForm, type Entry } from './entry-form';
import { useOnlineWords } from './words/use-online-words';
import './online.css';

// The variable is read here, so that a build without a server leaves the client out.
const RoomScreen = import.meta.env.VITE_SNAKE_SERVER
  ? lazy(() => import('./room/room-screen'))
  : undefined;

export default function OnlinePage({ values: { room } }: Page): ReactElement {
  const words = useOnlineWords();
  const [tried, setTried] = useState<Entry>();
  const [entry, setEntry] = useState<Entry | undefined>(() => {
    const name = currentStep()?.guest;
    return name && room ? { name, code: room } : undefined;
  });
  useTitle(words.playOnline);

  if (!RoomScreen) {
    return (
      <section className="card message">
        <h2>{words.playOnline}</h2>
        <p>{words.noServer}</p>
        <GameLink className="button primary" to={NORMAL_GAME}>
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
