import { SnakeError } from '@snake/core';
import { SnakeView } from '@snake/react';
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { addressOf, formatLink, type Place } from '../links/link';
import { useTheme } from '../look/use-theme';
import { GameLink } from '../navigation/game-link';
import type { Setup } from '../rules/setup';
import { withTurns } from '../storage/recent-links';
import { usePanelWords } from '../words/use-panel-words';
import { EXAMPLE_LEVEL, offsetOf, readLevel, type Level } from './level-text';
import { MarkedText } from './marked-text';
import { useDraft } from './use-draft';
import './level.css';

export function LevelPanel({ setup }: Place): ReactElement {
  const words = usePanelWords();
  const theme = useTheme();
  const editor = useRef<HTMLTextAreaElement>(null);
  const { text, edit, ...draft } = useDraft(setup.level);
  const readText = useDeferredValue(text);
  const level = useMemo(() => readLevel(readText), [readText]);
  const error = level instanceof SnakeError ? level : undefined;
  const mark = error && (error.position ? offsetOf(readText, error.position) : 0);

  // Half-way through a row the text is always wrong, so the last good picture stays up.
  const [shown, setShown] = useState<Level>();
  if (!(level instanceof SnakeError) && level !== shown) setShown(level);

  const kept = setup.mode === 'level' ? setup : withTurns({ mode: 'level' }, setup);
  const played: Setup = { ...kept, level: shown?.code };
  const link = shown && formatLink(played);

  function goToError(): void {
    editor.current!.focus();
    editor.current!.setSelectionRange(mark!, mark! + 1);
    editor.current!.parentElement!.querySelector('mark')!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      {draft.canSwap && (
        <div className="level-source">
          <p className="rule">{draft.isCopy && words.copyNote}</p>
          <button className="button" onClick={draft.swap}>
            {draft.isCopy ? words.showOwnDraft : words.showCopy}
          </button>
        </div>
      )}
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
          {error || !shown || !link ? (
            <button className="button" onClick={goToError}>
              {words.showError}
            </button>
          ) : (
            <>
              <GameLink
                className="button primary"
                to={link}
                own={draft.isCopy ? undefined : played}
                onClickCapture={() => draft.attachTo(shown.code)}
              >
                <Icon name="play" />
                {words.playLevel}
              </GameLink>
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
