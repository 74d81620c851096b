import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { PIECE_KINDS } from '../draft/piece-kinds';

/** The meaning "a snake's head", whose direction is worked out from the cells around it. */
export const START = '@';
/** The meaning "not a cell", for a symbol that is to be left out. */
export const SKIP = '';

/** For each pasted symbol, the level symbol that it becomes, or `START` or `SKIP`. */
export type SymbolMeanings = ReadonlyMap<string, string>;

const KNOWN = new Set<string>([
  ...Object.values(LEVEL_SYMBOLS),
  ...Object.values(HEAD_SYMBOLS),
  ...PIECE_KINDS.map(({ glyph }) => glyph),
  ' ',
]);

/** True for a symbol that already has a meaning in the editor's level text. */
export function isLevelSymbol(symbol: string): boolean {
  return KNOWN.has(symbol.toLowerCase());
}
