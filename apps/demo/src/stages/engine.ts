import { createEngine, type Twist } from '@snake/core';
import { allTwists } from '@snake/core/twists';

/** Every twist's rules, without the looks, so that stars can be worked out anywhere. */
export const stageEngine = createEngine<Twist>(allTwists);
