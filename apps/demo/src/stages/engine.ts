import { createEngine, type Twist } from '@snake/core';
import { allTwists } from '@snake/core/twists';

/** All the twists' rules without their drawing code, so that stars can also be computed in Node. */
export const stageEngine = createEngine<Twist>(allTwists);
