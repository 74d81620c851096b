import { useEffect, useRef, type ReactElement } from 'react';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { Switch } from '../../settings/switch';
import { useWords } from '../../words/use-words';
import { PIECE_KINDS } from '../draft/kinds';
import { editDraft } from '../library/desk';
import { SKIP, START } from '../text/notation';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';
import type { Translation } from './use-translation';

const MOST_HEADERS_SHOWN = 3;

function listMeanings(words: EditorWords): [mark: string, name: string][] {
  const heads = Object.entries(HEAD_SYMBOLS) as [keyof typeof HEAD_SYMBOLS, string][];
  return [
    [LEVEL_SYMBOLS.wall, words.tools.wall],
    [LEVEL_SYMBOLS.floor, words.floor],
    [LEVEL_SYMBOLS.food, words.tools.food],
    [START, words.start],
    [LEVEL_SYMBOLS.body, words.body],
    ...heads.map(([way, mark]): [string, string] => [mark, `${words.head} (${words.ways[way]})`]),
    ...PIECE_KINDS.map(({ glyph, nameIn }): [string, string] => [glyph, nameIn(words.language)]),
    [SKIP, words.skip],
  ];
}

/** A character that can't be seen is given by its code. */
function spell(character: string, words: EditorWords): string {
  if (character === ' ') return words.space;
  if (!/^[\s\p{C}]/u.test(character)) return character;
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Asks what each character of another game's notation means. */
export function Translator(translation: Translation): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { characters, headers, meanings, dropsHeaders, result, answer } = translation;
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => void head.current!.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section className="translator" aria-labelledby="translator-title">
      <div ref={head} className="translator-head">
        <h3 id="translator-title">{words.whatMeans}</h3>
        <button className="button primary" onClick={() => editDraft(() => result)}>
          {words.convert}
        </button>
      </div>
      <div className="meanings">
        {characters.map((character) => (
          <label key={character}>
            <kbd>{spell(character, words)}</kbd>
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
            .slice(0, MOST_HEADERS_SHOWN)
            .map((line) => line.trim().slice(0, 40))
            .join(' · ')}
          checked={dropsHeaders}
          onChange={(dropsHeaders) => answer({ dropsHeaders })}
        />
      )}
    </section>
  );
}
