import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { useDocumentTitle } from '../controls/use-document-title';
import { usesLazyTwists, isGameRoute } from '../links/link';
import { isPageRoute } from '../links/page-route';
import { useNavigation, type AppLocation } from '../navigation/navigation';
import { useLanguage, useWords } from '../words/use-words';
import { BadLink } from './bad-link';
import { Header } from './header';
import { PAGES } from './pages';
import { ErrorBoundary } from './error-boundary';
import { GameScreen } from './game-screen';
import { StorageNotice } from './storage-notice';
import { UpdateNotice } from './update-notice';

// Loaded on demand, to keep the first download small.
const FullEngineScreen = lazy(() => import('./full-engine-screen'));
const Panels = lazy(() => import('./panel-dialog'));

function Content({ route, gameToOpen }: Pick<AppLocation, 'route' | 'gameToOpen'>): ReactElement {
  if (isPageRoute(route)) {
    const { Screen: PageScreen } = PAGES[route.page];
    return <PageScreen {...route} />;
  }
  if (!isGameRoute(route)) return <BadLink problem={route} />;
  const Game = usesLazyTwists(route) ? FullEngineScreen : GameScreen;
  return <Game route={route} gameToOpen={gameToOpen} />;
}

export function App(): ReactElement {
  const { current, panel } = useNavigation();
  const { route, gameToOpen } = current;
  const words = useWords();
  const language = useLanguage();
  const title = isGameRoute(route) ? words.modes[route.setup.mode][0] : words.badLink;
  useDocumentTitle(isPageRoute(route) ? undefined : title);

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  // Return keyboard focus to the game, however the panel was closed.
  useEffect(() => (panel ? focusGame : undefined), [panel]);

  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <ErrorBoundary key={current.key}>
          <Suspense>
            <Content route={route} gameToOpen={gameToOpen} />
          </Suspense>
        </ErrorBoundary>
        <StorageNotice />
        <UpdateNotice />
      </main>
      {panel && (
        <ErrorBoundary key={panel}>
          <Suspense>
            <Panels
              panel={panel}
              route={isGameRoute(route) ? route : { setup: { mode: 'classic' } }}
              page={isPageRoute(route) ? route : undefined}
            />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
