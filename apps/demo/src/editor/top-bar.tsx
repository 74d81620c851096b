import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { MAX_LEVEL_NAME } from '../rules/level';
import { useStorageError } from '../storage/storage-error';
import { useWords } from '../words/use-words';
import {
  updateOpenLevel,
  redo,
  undo,
  useEditorStore,
  useUndoHistory,
} from './my-levels/editor-store';
import { savedLevels } from './my-levels/saved-levels';
import { EditorIcon } from './images/editor-icon';
import { EDITOR_WORDS } from './words/editor-words';

export type PlaytestKind = 'test' | 'bot';

interface TopBarProps {
  name: string;
  playtest: PlaytestKind | undefined;
  onPlaytest(playtest: PlaytestKind | undefined): void;
}

function SavedIndicator(): ReactElement | false {
  const words = useWords(EDITOR_WORDS);
  const { id } = useEditorStore();
  const { error } = useStorageError();
  const isSaved = !!savedLevels.useEntries()[id] && (!error || error === 'damaged');
  return (
    isSaved && (
      <small className="saved">
        <Icon name="done" />
        {words.saved}
      </small>
    )
  );
}

export function TopBar({ name, playtest, onPlaytest }: TopBarProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { past, future } = useUndoHistory();
  if (playtest) {
    return (
      <div className="top-bar">
        <h3>
          <bdi>{name.trim() || words.unnamed}</bdi>
        </h3>
        <button className="button primary" data-once onClick={() => onPlaytest(undefined)}>
          <Icon name="level" />
          {words.backToDraft} <kbd aria-hidden>Esc</kbd>
        </button>
      </div>
    );
  }
  return (
    <div className="top-bar">
      <input
        aria-label={words.name}
        placeholder={words.unnamed}
        dir="auto"
        maxLength={MAX_LEVEL_NAME}
        value={name}
        onChange={({ target }) => updateOpenLevel({ name: target.value })}
      />
      <SavedIndicator />
      <button
        className="round"
        aria-label={words.undo}
        title={words.undo}
        aria-disabled={!past.length}
        onClick={undo}
      >
        <Icon name="undo" />
      </button>
      <button
        className="round"
        aria-label={words.redo}
        title={words.redo}
        aria-disabled={!future.length}
        onClick={redo}
      >
        <EditorIcon name="redo" />
      </button>
      <button
        className="button ask-bot"
        aria-keyshortcuts="B"
        title={words.askBot}
        data-once
        onClick={() => onPlaytest('bot')}
      >
        <EditorIcon name="bot" />
        <span>{words.askBot}</span>
      </button>
      <button
        className="button primary"
        aria-keyshortcuts="T"
        data-once
        onClick={() => onPlaytest('test')}
      >
        <Icon name="play" />
        {words.test} <kbd aria-hidden>T</kbd>
      </button>
    </div>
  );
}
