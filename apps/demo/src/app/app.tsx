import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { isPlace, type Place } from '../links/link';
import { useNavigation } from '../links/navigation';
import { PlayScreen } from '../play/play-screen';
import { MODES } from '../rules/modes';
import { countSnakes, toOptions } from '../rules/options';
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

function Screen({ link, place }: { link: string; place: Place }): ReactElement {
  const { setup, replay, race } = place;
  if (replay) return <ReplayScreen setup={setup} replay={replay} />;
  if (MODES[setup.mode].isWatched && !race) return <WatchScreen link={link} setup={setup} />;
  const hasRivals = setup.mode !== 'party' && countSnakes(race?.options ?? toOptions(setup)) > 1;
  const Game = hasRivals ? RivalsScreen : PlayScreen;
  return <Game link={link} setup={setup} ghost={race} />;
}

export function App(): ReactElement {
  const { link, place, panel } = useNavigation();
  const words = useWords();
  const language = useLanguage();
  const title = isPlace(place) ? words.modes[place.setup.mode][0] : words.badLink;

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${words.snake} · ${title}`;
  }, [language, words, title]);

  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <SafetyNet key={link}>
          <Suspense>
            {isPlace(place) ? <Screen link={link} place={place} /> : <BadLink problem={place} />}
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
