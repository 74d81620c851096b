import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { useWords } from '../../words/use-words';
import { sizeOf } from '../draft/draft';
import { showBoard } from '../easel/show-board';
import {
  addLevel,
  changeLevel,
  deleteLevel,
  openLevel,
  restoreLevel,
  useDesk,
} from '../library/desk';
import { findFreeName, levels, numberName, type Level } from '../library/levels';
import { blankDraft } from '../library/starters';
import { EditorIcon } from '../pictures/editor-icon';
import { Thumbnail } from '../pictures/thumbnail';
import { EDITOR_WORDS } from '../words/editor-words';
import { ExportButton } from './export-button';
import { ImportButton, type Report } from './import-button';

/** Each row draws its board, so a long list comes a part at a time. */
const ROWS_AT_ONCE = 20;

function duplicate({ name, draft, proof }: Level): void {
  addLevel({ name: findFreeName((number) => numberName(name, number + 1)), draft, proof });
}

function LevelRow({ id, level }: { id: string; level: Level }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const isOpen = useDesk((desk) => desk.id === id);
  const { cols, rows } = sizeOf(level.draft);
  const name = level.name.trim() || words.unnamed;

  function open(): void {
    openLevel(id, level);
    showBoard();
  }

  return (
    <li data-open={isOpen || undefined}>
      <Thumbnail draft={level.draft} />
      <button className="level-name" aria-current={isOpen} onClick={open}>
        <bdi>{name}</bdi> <small>{`${cols}×${rows}`}</small>
      </button>
      <button
        className="round"
        aria-label={words.duplicate(name)}
        title={words.duplicate(name)}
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

/** The row that had the focus is gone, so this takes it. */
function Deleted({ name }: { name: string }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) button.current!.focus();
  });
  return (
    <p className="editor-note">
      <span>{words.deleted(name.trim() || words.unnamed)}</span>
      <button ref={button} className="button" onClick={restoreLevel}>
        {words.bringBack}
      </button>
    </p>
  );
}

export function LevelsTab(): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const all = Object.entries(levels.useEntries() as Record<string, Level>).reverse();
  const { deleted, id: openId, isCopy } = useDesk();
  const [report, setReport] = useState<Report>();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const lastDeleted = deleted.at(-1)?.[1];
  const isKept = all.some(([id]) => id === openId);

  function addBlank(): void {
    addLevel({ name: findFreeName(words.levelName), draft: blankDraft() });
    showBoard();
  }

  return (
    <>
      <div className="actions">
        <button className="button primary" onClick={addBlank}>
          <EditorIcon name="add" />
          {words.newLevel}
        </button>
        <ImportButton onReport={setReport} />
        <ExportButton levels={all.map(([, level]) => level).reverse()} name={words.tabs.levels}>
          {words.exportAll}
        </ExportButton>
      </div>
      <div role="status" className="reports">
        {report && (
          <p className={report.isRefusal ? 'explanation' : 'editor-note'}>{report.text}</p>
        )}
        {lastDeleted && <Deleted name={lastDeleted.name} />}
      </div>
      {!isKept && (
        <p className="editor-note">
          <span>{isCopy ? words.copyNote : words.notKeptYet}</span>
          <button className="button" onClick={() => changeLevel({})}>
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
