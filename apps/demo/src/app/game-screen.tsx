import { countSnakes } from '@snake/core';
import { lazy, type ReactElement } from 'react';
import { PlayScreen, type ScreenProps } from '../play/play-screen';
import { MODES } from '../rules/modes';
import { toOptions } from '../rules/options';

// The first game loads without the bots or the replay player.
const RivalsScreen = lazy(() => import('../play/rivals-screen'));
const BotScreen = lazy(() => import('../play/bot-screen'));
const ReplayScreen = lazy(() => import('../play/replay-screen'));

/** The kind of screen that a place calls for. */
export function GameScreen({ route, gameToOpen }: ScreenProps): ReactElement {
  const { setup, replay, race } = route;
  if (replay) return <ReplayScreen route={route} />;
  if (MODES[setup.mode].isBotMode && !race)
    return <BotScreen route={route} gameToOpen={gameToOpen} />;
  const hasRivals = setup.mode !== 'party' && countSnakes(race?.options ?? toOptions(setup)) > 1;
  const Game = hasRivals ? RivalsScreen : PlayScreen;
  return <Game route={route} gameToOpen={gameToOpen} />;
}
