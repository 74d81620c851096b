import type { Engine } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { useState, type ReactElement } from 'react';
import type { ScreenProps } from '../play/play-screen';
import { toProblem, type Problem } from '../rules/problem';
import { fullEngine, pinnedEngine } from '../twists/full-engine';
import { EngineContext } from '../twists/use-engine';
import { BadLink } from './bad-link';
import { GameScreen } from './game-screen';

/** Only the twists themselves know what a replay costs to play, so its link is read once more. */
function findProblem(engine: Engine, replayText: string | undefined): Problem | undefined {
  try {
    if (replayText) createReplays(engine).decodeReplay(replayText);
  } catch (error) {
    return toProblem(error);
  }
}

/** A game screen with the engine that has all the twists. */
export default function FullEngineScreen(props: ScreenProps): ReactElement {
  const engine = props.route.setup.mode === 'mix' ? pinnedEngine : fullEngine;
  const [problem] = useState(() => findProblem(engine, props.route.replayText));
  if (problem) return <BadLink problem={problem} />;
  return (
    <EngineContext value={engine}>
      <GameScreen {...props} />
    </EngineContext>
  );
}
