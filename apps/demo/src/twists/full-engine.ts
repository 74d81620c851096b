import { createEngine, type Twist } from '@snake/core';
import { allTwists } from '@snake/react/twists';

/** Knows every twist. Only what is behind an `import()` may use it, or the first game would pay. */
export const fullEngine = createEngine<Twist>(allTwists);
