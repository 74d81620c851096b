import { countSnakes } from '@snake/core';
import { lazy, type ReactElement } from 'react';
import { PlayScreen, type ScreenProps } from '../play/play-screen';
import { MODES } from '../rules/modes';
import { toOptions } from '../rules/options';
import { ExpensiveGameGate } from './expensive-game-gate';

// Loaded on demand, to keep the bots and the replay player out of the first download.
const RivalsScreen = lazy(() => import('../play/rivals-screen'));
const BotScreen = lazy(() => import('../play/bot-screen'));
const ReplayScreen = lazy(() => import('../play/replay-screen'));

/** Chooses the screen for a route: a replay, a bot's game, a game with rivals or a normal game. */
function ChosenScreen({ route, gameToOpen }: ScreenProps): ReactElement {
  const { setup, replay, race } = route;
  if (replay) return <ReplayScreen route={route} />;
  if (MODES[setup.mode].isBotMode && !race)
    return <BotScreen route={route} gameToOpen={gameToOpen} />;
  const hasRivals = setup.mode !== 'party' && countSnakes(race?.options ?? toOptions(setup)) > 1;
  const Game = hasRivals ? RivalsScreen : PlayScreen;
  return <Game route={route} gameToOpen={gameToOpen} />;
}

export function GameScreen(props: ScreenProps): ReactElement {
  return (
    <ExpensiveGameGate route={props.route}>
      <ChosenScreen {...props} />
    </ExpensiveGameGate>
  );
}
