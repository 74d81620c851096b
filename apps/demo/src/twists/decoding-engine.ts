// Links and stored games are read as the page opens, before the added twists have loaded. Reading
// runs no rule, so the twists' names are enough for it. Playing takes `fullEngine`.
import { createEngine, type Twist } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { LAZY_TWISTS } from './names';

const placeholders = Object.entries(LAZY_TWISTS).map(([name, kinds]): Twist => ({
  name,
  version: 1,
  pieces: Object.fromEntries(kinds.map((kind) => [kind, { glyph: '?', label: kind }])),
}));

const decodingEngine = createEngine(placeholders);

/** As the library's functions of these names, for a game with any of the demo's twists. */
export const { resolveOptions } = decodingEngine;
export const { decodeReplay } = createReplays(decodingEngine);
