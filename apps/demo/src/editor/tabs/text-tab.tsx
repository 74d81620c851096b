import { useMemo, useRef, useState, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { PIECE_KINDS } from '../draft/kinds';
import { MAX_TEXT } from '../draft/limits';
import { editDraft } from '../library/desk';
import { offsetOf } from '../text/lines';
import { findTextMistake, readText } from '../text/read-text';
import { writeText } from '../text/write-text';
import { EDITOR_WORDS } from '../words/editor-words';
import { MarkedText } from './marked-text';
import type { TabProps } from './tab-props';
import { Translator } from './translator';

export function TextTab({ level: { draft }, translation }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const area = useRef<HTMLTextAreaElement>(null);
  const [wasTooLong, setTooLong] = useState(false);
  const text = useMemo(() => writeText(draft), [draft]);
  const mistake = useMemo(() => findTextMistake(draft), [draft]);
  // A stray character may be a slip, and is pointed out. A header is none.
  const error = translation?.headers.length ? undefined : mistake?.error;
  const mark = error && (error.position ? offsetOf(text, error.position) : 0);
  const drawnKinds = PIECE_KINDS.filter(({ name }) =>
    draft.pieces.some(({ kind }) => kind === name),
  );
  const marks = [
    ...words.marks,
    ...drawnKinds.map(({ glyph, nameIn }) => [glyph, nameIn(words.language)]),
  ];

  function type(next: string): void {
    setTooLong(next.length > MAX_TEXT);
    if (next.length <= MAX_TEXT) editDraft((draft) => readText(draft, next), 'text');
  }

  function goToError(): void {
    area.current!.focus();
    area.current!.setSelectionRange(mark!, mark! + 1);
    area.current!.parentElement!.querySelector('mark')!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <MarkedText
        ref={area}
        aria-label={words.levelText}
        aria-describedby="level-marks"
        value={text}
        mark={mark}
        onChange={({ target }) => type(target.value)}
      />
      {wasTooLong && (
        <p role="alert" className="explanation">
          {words.textTooLong(MAX_TEXT)}
        </p>
      )}
      {translation && <Translator {...translation} />}
      {translation && error && <small>{words.textError(error)}</small>}
      {error && (
        <button className="button" onClick={goToError}>
          {words.showError}
        </button>
      )}
      <ul id="level-marks" className="level-marks">
        {marks.map(([characters, meaning]) => (
          <li key={characters}>
            <kbd>{characters}</kbd> {meaning}
          </li>
        ))}
      </ul>
      <small>{words.pasteHint}</small>
    </>
  );
}
