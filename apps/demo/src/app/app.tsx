import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { hasAddedTwists, isPlace } from '../links/link';
import { useNavigation } from '../navigation/navigation';
import { useLanguage, useWords } from '../words/use-words';
import { BadLink } from './bad-link';
import { Header } from './header';
import { SafetyNet } from './safety-net';
import { Screen } from './screen';
import { StorageNotice } from './storage-notice';

// The first game loads without the added twists or any panel.
const TwistedScreen = lazy(() => import('./twisted-screen'));
const Panels = lazy(() => import('./panels'));

export function App(): ReactElement {
  const { visit, panel } = useNavigation();
  const { place, wanted } = visit;
  const words = useWords();
  const language = useLanguage();
  const title = isPlace(place) ? words.modes[place.setup.mode][0] : words.badLink;
  const Game = isPlace(place) && hasAddedTwists(place) ? TwistedScreen : Screen;

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${words.snake} · ${title}`;
  }, [language, words, title]);

  // However a panel closes, the keys go back to the game.
  useEffect(() => (panel ? focusGame : undefined), [panel]);

  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <SafetyNet key={visit.key}>
          <Suspense>
            {isPlace(place) ? <Game place={place} wanted={wanted} /> : <BadLink problem={place} />}
          </Suspense>
        </SafetyNet>
        <StorageNotice />
      </main>
      {panel && (
        <SafetyNet key={panel}>
          <Suspense>
            <Panels panel={panel} place={isPlace(place) ? place : { setup: { mode: 'classic' } }} />
          </Suspense>
        </SafetyNet>
      )}
    </>
  );
}
