import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { useTitle } from '../controls/use-title';
import { hasAddedTwists, isPlace } from '../links/link';
import { isPage } from '../links/page';
import { useNavigation, type Visit } from '../navigation/navigation';
import { useLanguage, useWords } from '../words/use-words';
import { BadLink } from './bad-link';
import { Header } from './header';
import { PAGES } from './pages';
import { SafetyNet } from './safety-net';
import { Screen } from './screen';
import { StorageNotice } from './storage-notice';

// The first game loads without the added twists or any panel.
const TwistedScreen = lazy(() => import('./twisted-screen'));
const Panels = lazy(() => import('./panels'));

function Content({ place, wanted }: Pick<Visit, 'place' | 'wanted'>): ReactElement {
  if (isPage(place)) {
    const { Screen: PageScreen } = PAGES[place.page];
    return <PageScreen {...place} />;
  }
  if (!isPlace(place)) return <BadLink problem={place} />;
  const Game = hasAddedTwists(place) ? TwistedScreen : Screen;
  return <Game place={place} wanted={wanted} />;
}

export function App(): ReactElement {
  const { visit, panel } = useNavigation();
  const { place, wanted } = visit;
  const words = useWords();
  const language = useLanguage();
  const title = isPlace(place) ? words.modes[place.setup.mode][0] : words.badLink;
  useTitle(isPage(place) ? undefined : title);

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  // However a panel closes, the keys go back to the game.
  useEffect(() => (panel ? focusGame : undefined), [panel]);

  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <SafetyNet key={visit.key}>
          <Suspense>
            <Content place={place} wanted={wanted} />
          </Suspense>
        </SafetyNet>
        <StorageNotice />
      </main>
      {panel && (
        <SafetyNet key={panel}>
          <Suspense>
            <Panels
              panel={panel}
              place={isPlace(place) ? place : { setup: { mode: 'classic' } }}
              page={isPage(place) ? place : undefined}
            />
          </Suspense>
        </SafetyNet>
      )}
    </>
  );
}
