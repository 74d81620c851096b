import { countSnakes } from '@snake/core';
import { lazy, type ReactElement } from 'react';
import { PlayScreen, type ScreenProps } from '../play/play-screen';
import { MODES } from '../rules/modes';
import { toOptions } from '../rules/options';

// The first game loads without the bots or the replay player.
const RivalsScreen = lazy(() => import('../play/rivals-screen'));
const WatchScreen = lazy(() => import('../play/watch-screen'));
const ReplayScreen = lazy(() => import('../play/replay-screen'));

/** The kind of screen that a place calls for. */
export function Screen({ place, wanted }: ScreenProps): ReactElement {
  const { setup, replay, race } = place;
  if (replay) return <ReplayScreen place={place} />;
  if (MODES[setup.mode].isWatched && !race) return <WatchScreen place={place} wanted={wanted} />;
  const hasRivals = setup.mode !== 'party' && countSnakes(race?.options ?? toOptions(setup)) > 1;
  const Game = hasRivals ? RivalsScreen : PlayScreen;
  return <Game place={place} wanted={wanted} />;
}
