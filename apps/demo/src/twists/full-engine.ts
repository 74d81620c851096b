import { createEngine, type Twist } from '@snake/core';
import { allTwists } from '@snake/react/twists';
import { pinToVersion1 } from './versions';

/**
 * The engine with every twist. Import it only from lazy modules, to keep the first download small.
 */
export const fullEngine = createEngine<Twist>(allTwists);

/** Like `fullEngine`, for what must never change: stages, daily mixes and the codes of levels. */
export const pinnedEngine = createEngine(pinToVersion1(allTwists));
