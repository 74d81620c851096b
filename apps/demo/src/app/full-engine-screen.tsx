import type { ReactElement } from 'react';
import type { ScreenProps } from '../play/play-screen';
import { fullEngine, pinnedEngine } from '../twists/full-engine';
import { EngineContext } from '../twists/use-engine';
import { GameScreen } from './game-screen';

/** A game screen with the engine that has all the twists. */
export default function FullEngineScreen(props: ScreenProps): ReactElement {
  const engine = props.route.setup.mode === 'mix' ? pinnedEngine : fullEngine;
  return (
    <EngineContext value={engine}>
      <GameScreen {...props} />
    </EngineContext>
  );
}
