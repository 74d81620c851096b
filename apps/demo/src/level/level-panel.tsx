import { SnakeError } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { formatLink, hashOf, type Place } from '../links/link';
import { addressOf } from '../links/navigation';
import type { Setup } from '../rules/setup';
import { preferences } from '../storage/preferences';
import { usePanelWords } from '../words/use-panel-words';
import { EXAMPLE_LEVEL, offsetOf, readLevel, writeLevel, type Level } from './level-text';
import { MarkedText } from './marked-text';
import './level.css';

/** A longer text is no level, and would crowd the records out of storage. */
const MAX_DRAFT = 300_000;

function codeOf(text: string): string | undefined {
  const level = readLevel(text);
  return level instanceof SnakeError ? undefined : level.code;
}

/** The person's own draft, with its comments, unless they are playing some other level. */
function firstText({ level }: Setup): string {
  const draft = preferences.get().levelDraft ?? EXAMPLE_LEVEL;
  return level && level !== codeOf(draft) ? writeLevel(level) : draft;
}

export function LevelPanel({ setup }: Place): ReactElement {
  const words = usePanelWords();
  const { theme } = preferences.useEntries();
  const editor = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => firstText(setup));
  const readText = useDeferredValue(text);
  const level = useMemo(() => readLevel(readText), [readText]);
  const error = level instanceof SnakeError ? level : undefined;
  const mark = error && (error.position ? offsetOf(readText, error.position) : 0);

  // Half-way through a row the text is always wrong, so the last good picture stays up.
  const [shown, setShown] = useState<Level>();
  if (!(level instanceof SnakeError) && level !== shown) setShown(level);

  const kept = setup.mode === 'level' ? setup : { turns: setup.turns };
  const link = shown && formatLink({ ...kept, mode: 'level', level: shown.code });

  function edit(next: string): void {
    setText(next);
    if (next.length <= MAX_DRAFT) preferences.set('levelDraft', next);
  }

  function goToError(): void {
    editor.current!.focus();
    editor.current!.setSelectionRange(mark!, mark! + 1);
    editor.current!.parentElement!.querySelector('mark')!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <div className="level-editor">
        <MarkedText
          ref={editor}
          aria-label={words.levelText}
          aria-describedby="level-marks level-error"
          value={text}
          mark={mark}
          onChange={(event) => edit(event.target.value)}
        />
        <div className="level-preview" data-stale={!!error || undefined}>
          {shown && <SnakeView state={shown.state} theme={theme} aria-label={words.levelPreview} />}
        </div>
      </div>
      <ul id="level-marks" className="level-marks">
        {words.marks.map(([characters, meaning]) => (
          <li key={characters}>
            <kbd>{characters}</kbd> {meaning}
          </li>
        ))}
      </ul>
      <div className="level-foot">
        <p id="level-error" role="status" className="explanation">
          {error && words.levelError(error)}
        </p>
        <div className="actions">
          {error || !link ? (
            <button className="button" onClick={goToError}>
              {words.showError}
            </button>
          ) : (
            <>
              <a className="button primary" href={hashOf(link)}>
                <Icon name="play" />
                {words.playLevel}
              </a>
              <CopyButton text={addressOf(link)}>{words.copyLink}</CopyButton>
            </>
          )}
          {!text.trim() && (
            <button className="button" onClick={() => edit(EXAMPLE_LEVEL)}>
              {words.example}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
