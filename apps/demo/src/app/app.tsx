import { countSnakes } from '@snake/core';
import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { isPlace } from '../links/link';
import { useNavigation } from '../navigation/navigation';
import { PlayScreen, type ScreenProps } from '../play/play-screen';
import { MODES } from '../rules/modes';
import { toOptions } from '../rules/options';
import { useLanguage, useWords } from '../words/use-words';
import { BadLink } from './bad-link';
import { Header } from './header';
import { SafetyNet } from './safety-net';
import { StorageNotice } from './storage-notice';

// The first game loads without the bots, the replay player or any panel.
const RivalsScreen = lazy(() => import('../play/rivals-screen'));
const WatchScreen = lazy(() => import('../play/watch-screen'));
const ReplayScreen = lazy(() => import('../play/replay-screen'));
const Panels = lazy(() => import('./panels'));

function Screen({ place, wanted }: ScreenProps): ReactElement {
  const { setup, replay, race } = place;
  if (replay) return <ReplayScreen place={place} />;
  if (MODES[setup.mode].isWatched && !race) return <WatchScreen place={place} wanted={wanted} />;
  const hasRivals = setup.mode !== 'party' && countSnakes(race?.options ?? toOptions(setup)) > 1;
  const Game = hasRivals ? RivalsScreen : PlayScreen;
  return <Game place={place} wanted={wanted} />;
}

export function App(): ReactElement {
  const { visit, panel } = useNavigation();
  const { place, wanted } = visit;
  const words = useWords();
  const language = useLanguage();
  const title = isPlace(place) ? words.modes[place.setup.mode][0] : words.badLink;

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
            {isPlace(place) ? (
              <Screen place={place} wanted={wanted} />
            ) : (
              <BadLink problem={place} />
            )}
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
