import { limits } from '@snake/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { Switch } from '../../settings/switch';
import { useWords } from '../../words/use-words';
import { isLevelSymbol, SKIP, START } from '../conversion/symbols';
import { sizeOf } from '../draft/draft';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { editDraft } from '../my-levels/editor-store';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';
import { useIsTyping, type Conversion } from './use-conversion';

const MAX_HEADERS_SHOWN = 3;
const SYMBOLS_AT_ONCE = 24;

function listMeanings(words: EditorWords): [mark: string, name: string][] {
  const heads = Object.entries(HEAD_SYMBOLS) as [keyof typeof HEAD_SYMBOLS, string][];
  return [
    [LEVEL_SYMBOLS.wall, words.tools.wall],
    [LEVEL_SYMBOLS.floor, words.floor],
    [LEVEL_SYMBOLS.food, words.tools.food],
    [START, words.start],
    [LEVEL_SYMBOLS.body, words.body],
    ...heads.map(([direction, mark]): [string, string] => [
      mark,
      `${words.head} (${words.ways[direction]})`,
    ]),
    ...PIECE_KINDS.map(({ glyph, nameIn }): [string, string] => [glyph, nameIn(words.language)]),
    [SKIP, words.skip],
  ];
}

/** Shows an invisible character as its code point. */
function describeSymbol(symbol: string, words: EditorWords): string {
  if (symbol === ' ') return words.space;
  if (!/^[\s\p{C}]/u.test(symbol)) return symbol;
  return `U+${symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A form that asks what each symbol of a pasted board means. */
export function ConversionCard(conversion: Conversion): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { board, meanings, dropsHeaders, result, setMeaning, setDropsHeaders } = conversion;
  const { headers } = board;
  const { cols, rows } = sizeOf(result);
  const [shownCount, setShownCount] = useState(SYMBOLS_AT_ONCE);
  const symbols = [...meanings.keys()]
    .slice(0, shownCount)
    .sort((a, b) => Number(isLevelSymbol(a)) - Number(isLevelSymbol(b)));

  const isTyping = useIsTyping();
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isTyping) head.current!.scrollIntoView({ block: 'nearest' });
  }, [isTyping]);

  return (
    <section
      className="conversion-card"
      data-typing={isTyping || undefined}
      aria-labelledby="conversion-card-title"
    >
      <div ref={head} className="conversion-card-head">
        <h3 id="conversion-card-title">{words.conversionTitle}</h3>
        <button className="button primary" onClick={() => editDraft(() => result)}>
          {words.convert}
        </button>
      </div>
      <div className="meanings">
        {symbols.map((symbol) => (
          <label key={symbol}>
            <kbd>{describeSymbol(symbol, words)}</kbd>
            <select
              value={meanings.get(symbol)}
              onChange={({ target }) => setMeaning(symbol, target.value)}
            >
              {listMeanings(words).map(([mark, name]) => (
                <option key={mark} value={mark}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {meanings.size > shownCount && (
        <button className="button" onClick={() => setShownCount(shownCount + SYMBOLS_AT_ONCE)}>
          {words.showMore}
        </button>
      )}
      {board.isTruncated ? (
        <p className="explanation">{words.truncated(limits.maxSide)}</p>
      ) : (
        <small>{words.convertedSize(cols, rows)}</small>
      )}
      {headers.length > 0 && (
        <Switch
          label={words.dropHeaders(headers.length)}
          hint={headers
            .slice(0, MAX_HEADERS_SHOWN)
            .map((line) => line.trim().slice(0, 40))
            .join(' · ')}
          checked={dropsHeaders}
          onChange={setDropsHeaders}
        />
      )}
    </section>
  );
}
