import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { useWords } from '../../words/use-words';
import { sizeOf } from '../draft/draft';
import { focusDrawingBoard } from '../drawing/focus-drawing-board';
import {
  addLevel,
  updateOpenLevel,
  deleteLevel,
  openLevel,
  restoreDeletedLevel,
  useEditorStore,
} from '../my-levels/editor-store';
import {
  findUnusedName,
  savedLevels,
  withNumberSuffix,
  type SavedLevel,
} from '../my-levels/saved-levels';
import { blankDraft } from '../my-levels/starter-drafts';
import { EditorIcon } from '../images/editor-icon';
import { LevelThumbnail } from '../images/level-thumbnail';
import { EDITOR_WORDS } from '../words/editor-words';
import { ExportButton } from './export-button';
import { ImportButton, type ImportMessage } from './import-button';
import type { TabProps } from './tab-props';

/** Each row renders a thumbnail, so a long list is shown in batches. */
const ROWS_AT_ONCE = 20;

function duplicate({ name, draft, proof }: SavedLevel): void {
  addLevel({ name: findUnusedName((number) => withNumberSuffix(name, number + 1)), draft, proof });
}

function LevelRow({ id, level }: { id: string; level: SavedLevel }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const isOpen = useEditorStore((editor) => editor.id === id);
  const { cols, rows } = sizeOf(level.draft);
  const name = level.name.trim() || words.unnamed;

  function open(): void {
    openLevel(id, level);
    focusDrawingBoard();
  }

  return (
    <li data-open={isOpen || undefined}>
      <LevelThumbnail draft={level.draft} />
      <button className="level-name" aria-current={isOpen} onClick={open}>
        <bdi>{name}</bdi> <small>{`${cols}×${rows}`}</small>
      </button>
      <button
        className="round"
        aria-label={words.duplicate(name)}
        title={words.duplicate(name)}
        data-once
        onClick={() => duplicate(level)}
      >
        <Icon name="copy" />
      </button>
      <button
        className="round"
        aria-label={words.delete(name)}
        title={words.delete(name)}
        onClick={() => deleteLevel(id, words.levelName)}
      >
        <EditorIcon name="bin" />
      </button>
    </li>
  );
}

/** The "deleted" notice with its undo button, which takes the focus from the removed row. */
function DeletedNotice({ name }: { name: string }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) button.current!.focus();
  });
  return (
    <p className="editor-note">
      <span>{words.deleted(name.trim() || words.unnamed)}</span>
      <button ref={button} className="button" data-once onClick={restoreDeletedLevel}>
        {words.undoDelete}
      </button>
    </p>
  );
}

export function LevelsTab({ onTab }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const all = Object.entries(savedLevels.useEntries() as Record<string, SavedLevel>).reverse();
  const { deleted, id: openId, isCopy } = useEditorStore();
  const [message, setMessage] = useState<ImportMessage>();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const lastDeleted = deleted.at(-1)?.[1];
  const isKept = all.some(([id]) => id === openId);

  function addBlank(): void {
    addLevel({ name: findUnusedName(words.levelName), draft: blankDraft() });
    focusDrawingBoard();
  }

  return (
    <>
      <div className="actions">
        <button className="button primary" data-once onClick={addBlank}>
          <EditorIcon name="add" />
          {words.newLevel}
        </button>
        <ImportButton onMessage={setMessage} onNeedsConversion={() => onTab('text')} />
        <ExportButton levels={all.map(([, level]) => level).reverse()} name={words.tabs.levels}>
          {words.exportAll}
        </ExportButton>
      </div>
      <div role="status" className="reports">
        {message && (
          <p className={message.isError ? 'explanation' : 'editor-note'}>{message.text}</p>
        )}
        {lastDeleted && <DeletedNotice name={lastDeleted.name} />}
      </div>
      {!isKept && (
        <p className="editor-note">
          <span>{isCopy ? words.copyNote : words.notKeptYet}</span>
          <button className="button" onClick={() => updateOpenLevel({})}>
            {words.keep}
          </button>
        </p>
      )}
      <ul className="levels">
        {all.slice(0, shown).map(([id, level]) => (
          <LevelRow key={id} id={id} level={level} />
        ))}
      </ul>
      {all.length > shown && (
        <button className="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {words.showMore}
        </button>
      )}
    </>
  );
}
