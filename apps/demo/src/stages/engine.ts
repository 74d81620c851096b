import { createEngine } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { pinToVersion1 } from '../twists/versions';

/** All the twists' rules without their drawing code, so that stars can also be computed in Node. */
export const stageEngine = createEngine(pinToVersion1(allTwists));
