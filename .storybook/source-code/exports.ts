import * as core from '@snake/core';
import * as bots from '@snake/core/bots';
import * as replay from '@snake/core/replay';
import * as twists from '@snake/core/twists';
import * as react from '@snake/react';
import * as draw from '@snake/react/draw';
import * as twistsWithLooks from '@snake/react/twists';

const ENTRY_POINTS = {
  '@snake/core': core,
  '@snake/core/bots': bots,
  '@snake/core/replay': replay,
  '@snake/core/twists': twists,
  // A later entry wins, so what both of these export is imported from the main one.
  '@snake/react/draw': draw,
  '@snake/react': react,
  '@snake/react/twists': twistsWithLooks,
};

export interface Export {
  name: string;
  from: string;
}

/** The name and entry point of each exported function, component and object. */
export const EXPORTS = new Map<unknown, Export>(
  Object.entries(ENTRY_POINTS).flatMap(([from, exports]) =>
    Object.entries(exports)
      .filter(([, value]) => value instanceof Object)
      .map(([name, value]) => [value, { name, from }] as const),
  ),
);
