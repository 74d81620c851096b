import { useEffect, useRef, type ReactElement } from 'react';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { Switch } from '../../settings/switch';
import { useWords } from '../../words/use-words';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { editDraft } from '../my-levels/editor-store';
import { SKIP_MARK, START_MARK } from '../text/foreign-board';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';
import type { Conversion } from './use-conversion';

const MAX_HEADERS_SHOWN = 3;

function listMeanings(words: EditorWords): [mark: string, name: string][] {
  const heads = Object.entries(HEAD_SYMBOLS) as [keyof typeof HEAD_SYMBOLS, string][];
  return [
    [LEVEL_SYMBOLS.wall, words.tools.wall],
    [LEVEL_SYMBOLS.floor, words.floor],
    [LEVEL_SYMBOLS.food, words.tools.food],
    [START_MARK, words.start],
    [LEVEL_SYMBOLS.body, words.body],
    ...heads.map(([way, mark]): [string, string] => [mark, `${words.head} (${words.ways[way]})`]),
    ...PIECE_KINDS.map(({ glyph, nameIn }): [string, string] => [glyph, nameIn(words.language)]),
    [SKIP_MARK, words.skip],
  ];
}

/** Shows an invisible character as its code point. */
function describeSymbol(character: string, words: EditorWords): string {
  if (character === ' ') return words.space;
  if (!/^[\s\p{C}]/u.test(character)) return character;
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A form that asks what each symbol of a pasted board means. */
export function ConversionCard(conversion: Conversion): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { characters, headers, meanings, dropsHeaders, result, answer } = conversion;
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => void head.current!.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section className="conversion-card" aria-labelledby="conversion-card-title">
      <div ref={head} className="conversion-card-head">
        <h3 id="conversion-card-title">{words.conversionTitle}</h3>
        <button className="button primary" onClick={() => editDraft(() => result)}>
          {words.convert}
        </button>
      </div>
      <div className="meanings">
        {characters.map((character) => (
          <label key={character}>
            <kbd>{describeSymbol(character, words)}</kbd>
            <select
              value={meanings[character]}
              onChange={({ target }) => answer({ meanings: { [character]: target.value } })}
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
      {headers.length > 0 && (
        <Switch
          label={words.dropHeaders(headers.length)}
          hint={headers
            .slice(0, MAX_HEADERS_SHOWN)
            .map((line) => line.trim().slice(0, 40))
            .join(' · ')}
          checked={dropsHeaders}
          onChange={(dropsHeaders) => answer({ dropsHeaders })}
        />
      )}
    </section>
  );
}
