import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import type { Draft } from '../draft/draft';
import { MAX_COUNTS } from '../draft/limits';
import { applyText } from '../text/apply-text';
import { isDraftPlayable } from '../validation/find-issues';
import { countByFrequency } from './board-lines';
import { convertBoard } from './convert-board';
import type { PastedBoard } from './split-board';
import { isLevelSymbol, START, type SymbolMeanings } from './symbols';

const { wall, floor, food, body } = LEVEL_SYMBOLS;
const HEADS: string[] = [START, ...Object.values(HEAD_SYMBOLS)];

/** What other games commonly use, in the order in which the patterns are tried. */
const COMMON_SYMBOLS: [symbols: RegExp, meaning: string][] = [
  [/^([ _,]|-1|0|floor|empty|none|grass|path|바닥)$/iu, floor],
  [/^([xw%+|=1-]|wall|block|brick|stone|rock)$|^[\u2500-\u259f■⬛🧱벽]/iu, wall],
  [/^([@shp]|start|snake|player|head|뱀)$|^🐍/iu, START],
  [/^([*fae&●]|food|apple|먹이)$|^[🍎🍏]/iu, food],
];

function guessSymbol(symbol: string): string | undefined {
  if (symbol !== ' ' && isLevelSymbol(symbol)) return symbol.toLowerCase();
  return COMMON_SYMBOLS.find(([symbols]) => symbols.test(symbol))?.[1];
}

/** Guesses from each symbol's look and count, without checking that the result can be played. */
function guessFromSymbols({ rows }: PastedBoard): SymbolMeanings {
  const counts = countByFrequency(rows.flat());
  const hasWall = [...counts.keys()].some((symbol) => guessSymbol(symbol) === wall);
  // A tile map writes -1 or 0 for an empty cell, and the number of a tile for any other.
  const emptyTile = ['-1', ...(hasWall ? [] : ['0'])].find((tile) => counts.has(tile));
  const corner = !hasWall && counts.size > 1 && rows[0]![0];

  function guess(symbol: string, count: number): string {
    if (emptyTile && /^\d+$/.test(symbol)) return symbol === emptyTile ? floor : wall;
    const meaning = guessSymbol(symbol) ?? (symbol === corner ? wall : floor);
    const max = HEADS.includes(meaning) ? MAX_COUNTS.snakes : MAX_COUNTS.foods;
    return (meaning === food || HEADS.includes(meaning)) && count > max ? floor : meaning;
  }
  return new Map(Array.from(counts, ([symbol, count]) => [symbol, guess(symbol, count)]));
}

/** Changes to the guesses. Each is applied on top of the last, until the level can be played. */
const FALLBACKS: ((meaning: string) => string)[] = [
  // Many games draw their food as an o.
  (meaning) => (meaning === body ? food : meaning),
  (meaning) => (HEADS.includes(meaning) ? floor : meaning),
  (meaning) => (meaning === wall ? wall : floor),
  (meaning) => (meaning === wall ? floor : wall),
  () => floor,
];

/** A meaning for each symbol of a board pasted into a draft, such that the result can be played. */
export function guessMeanings(board: PastedBoard, draft: Draft): SymbolMeanings {
  // A conflict among the rules can't be solved by guessing differently.
  const withoutRules = { ...draft, rules: {} };
  let meanings = guessFromSymbols(board);
  for (const change of FALLBACKS) {
    if (isDraftPlayable(applyText(withoutRules, convertBoard(board, meanings)))) break;
    meanings = new Map(Array.from(meanings, ([symbol, meaning]) => [symbol, change(meaning)]));
  }
  return meanings;
}
