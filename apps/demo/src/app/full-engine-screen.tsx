import { createReplays } from '@snake/core/replay';
import { useState, type ReactElement } from 'react';
import type { ScreenProps } from '../play/play-screen';
import { toProblem, type Problem } from '../rules/problem';
import { fullEngine } from '../twists/full-engine';
import { EngineContext } from '../twists/use-engine';
import { BadLink } from './bad-link';
import { GameScreen } from './game-screen';

/** Only the twists themselves know what a replay costs to play, so its link is read once more. */
function findProblem(replayText: string | undefined): Problem | undefined {
  try {
    if (replayText) createReplays(fullEngine).decodeReplay(replayText);
  } catch (error) {
    return toProblem(error);
  }
}

/** A game screen with the engine that has all the twists. */
export default function FullEngineScreen(props: ScreenProps): ReactElement {
  const [problem] = useState(() => findProblem(props.route.replayText));
  if (problem) return <BadLink problem={problem} />;
  return (
    <EngineContext value={fullEngine}>
      <GameScreen {...props} />
    </EngineContext>
  );
}
