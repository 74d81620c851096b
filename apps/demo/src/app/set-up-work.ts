import { createGame, type Engine, type GameOptions } from '@snake/core';
import { openReplay, type Replay } from '@snake/core/replay';
import { tryWithinWork } from '../rules/work-limits';

/** What a game is set up from. */
export type GameSource = { replay: Replay<string> } | { options: GameOptions<string> };

/** Whether setting up a game takes at most `maxWork` plain ticks of work. */
export function canSetUpWithin(maxWork: number, source: GameSource, engine?: Engine): boolean {
  function setUp(): unknown {
    if ('replay' in source) return openReplay(source.replay, engine);
    // Without an engine, the options have only default twists.
    return (engine ?? { createGame }).createGame(source.options as GameOptions);
  }
  return !!tryWithinWork(setUp, maxWork);
}
