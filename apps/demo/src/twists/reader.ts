// Links and stored games are read as the page opens, before the added twists have loaded. Reading
// runs no rule, so the twists' names are enough for it. Playing takes `fullEngine`.
import { createEngine, type Twist } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { ADDED_TWISTS } from './names';

const outlines = Object.entries(ADDED_TWISTS).map(([name, kinds]): Twist => ({
  name,
  version: 1,
  pieces: Object.fromEntries(kinds.map((kind) => [kind, { glyph: '?', label: kind }])),
}));

const reader = createEngine(outlines);

/** As the library's functions of these names, for a game with any of the demo's twists. */
export const { resolveOptions } = reader;
export const { decodeReplay } = createReplays(reader);
