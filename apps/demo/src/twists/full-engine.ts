import { createEngine, type Twist } from '@snake/core';
import { allTwists } from '@snake/react/twists';

/**
 * The engine with every twist. Import it only from lazy modules, to keep the first download small.
 */
export const fullEngine = createEngine<Twist>(allTwists);
