// Links and saved games are decoded at startup, before the on-demand twists have loaded. Decoding
// runs no rules, so placeholder twists with the right names are enough. Playing needs `fullEngine`.
import { createEngine, type Twist } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { LAZY_TWISTS } from './names';
import { NEWEST_VERSIONS } from './versions';

const placeholders = Object.entries(LAZY_TWISTS).map(([name, kinds]): Twist => ({
  name,
  version: NEWEST_VERSIONS[name] ?? 1,
  oldestVersion: 1,
  pieces: Object.fromEntries(kinds.map((kind) => [kind, { glyph: '?', label: kind }])),
}));

const decodingEngine = createEngine(placeholders);

/** Like the library's functions of the same names, but they accept all of the demo's twists. */
export const { resolveOptions } = decodingEngine;
export const { decodeReplay } = createReplays(decodingEngine);
