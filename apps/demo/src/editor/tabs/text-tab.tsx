import { useMemo, useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { MAX_TEXT_LENGTH } from '../draft/limits';
import { editDraft } from '../my-levels/editor-store';
import { positionToOffset } from '../text/lines';
import { applyTypedText } from '../text/apply-text';
import { findTextError } from '../text/text-error';
import { formatDraft } from '../text/format-draft';
import { EDITOR_WORDS } from '../words/editor-words';
import { HighlightedTextArea } from './highlighted-text-area';
import type { TabProps } from './tab-props';
import { ConversionCard } from './conversion-card';
import { useIsTyping } from './use-conversion';

function isKeystroke({ inputType = '', data }: InputEvent): boolean {
  return data?.length === 1 || /^delete|^insertLineBreak/.test(inputType);
}

export function TextTab({ level: { draft }, conversion }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const area = useRef<HTMLTextAreaElement>(null);
  const [wasTooLong, setTooLong] = useState(false);
  const text = useMemo(() => formatDraft(draft), [draft]);
  const textError = useMemo(() => findTextError(draft), [draft]);
  // An unknown character may be a typo, so it is highlighted. A title above the board isn't.
  const error = conversion?.board.headers.length ? undefined : textError?.error;
  const mark = error && (error.position ? positionToOffset(text, error.position) : 0);
  const drawnKinds = PIECE_KINDS.filter(({ name }) =>
    draft.pieces.some(({ kind }) => kind === name),
  );
  const marks = [
    ...words.textLegend,
    ...drawnKinds.map(({ glyph, nameIn }) => [glyph, nameIn(words.language)]),
  ];

  function changeText({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void {
    const next = target.value;
    useIsTyping.setState(isKeystroke(nativeEvent as InputEvent));
    setTooLong(next.length > MAX_TEXT_LENGTH);
    if (next.length <= MAX_TEXT_LENGTH) editDraft((draft) => applyTypedText(draft, next), 'text');
  }

  function goToError(): void {
    area.current!.focus();
    area.current!.setSelectionRange(mark!, mark! + 1);
    area.current!.parentElement!.querySelector('mark')!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <HighlightedTextArea
        ref={area}
        aria-label={words.levelText}
        aria-describedby="level-marks"
        value={text}
        mark={mark}
        onChange={changeText}
      />
      {wasTooLong && (
        <p role="alert" className="explanation">
          {words.textTooLong(MAX_TEXT_LENGTH)}
        </p>
      )}
      {conversion && <ConversionCard {...conversion} />}
      {conversion && error && <small>{words.textError(error)}</small>}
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
