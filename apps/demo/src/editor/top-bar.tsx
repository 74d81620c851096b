import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { MAX_LEVEL_NAME } from '../rules/level';
import { useStorageError } from '../storage/safe-storage';
import { useWords } from '../words/use-words';
import { changeLevel, redo, undo, useDesk, useHistory } from './library/desk';
import { levels } from './library/levels';
import { EditorIcon } from './pictures/editor-icon';
import { EDITOR_WORDS } from './words/editor-words';

export type Trial = 'test' | 'bot';

interface TopBarProps {
  name: string;
  trial: Trial | undefined;
  onTrial(trial: Trial | undefined): void;
}

function Saved(): ReactElement | false {
  const words = useWords(EDITOR_WORDS);
  const { id } = useDesk();
  const { error } = useStorageError();
  const isSaved = !!levels.useEntries()[id] && (!error || error === 'damaged');
  return (
    isSaved && (
      <small className="saved">
        <Icon name="done" />
        {words.saved}
      </small>
    )
  );
}

export function TopBar({ name, trial, onTrial }: TopBarProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { past, future } = useHistory();
  if (trial) {
    return (
      <div className="top-bar">
        <h3>
          <bdi>{name.trim() || words.unnamed}</bdi>
        </h3>
        <button className="button primary" onClick={() => onTrial(undefined)}>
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
        onChange={({ target }) => changeLevel({ name: target.value })}
      />
      <Saved />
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
        onClick={() => onTrial('bot')}
      >
        <EditorIcon name="bot" />
        <span>{words.askBot}</span>
      </button>
      <button className="button primary" aria-keyshortcuts="T" onClick={() => onTrial('test')}>
        <Icon name="play" />
        {words.test} <kbd aria-hidden>T</kbd>
      </button>
    </div>
  );
}
