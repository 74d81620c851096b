import type { Cell } from '@snake/core';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStorageError } from '../storage/storage-error';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { findExceededLimit, MAX_COUNTS } from './draft/limits';
import { applyStroke, TOOLS, type Stroke } from './draft/stroke';
import { DrawingBoard } from './drawing/drawing-board';
import { IssueList } from './drawing/issue-list';
import { focusDrawingBoard } from './drawing/focus-drawing-board';
import { Toolbar } from './drawing/toolbar';
import { pickTool } from './drawing/tool-settings';
import { editDraft, redo, undo, useUndoHistory, useOpenLevel } from './my-levels/editor-store';
import { findIssues, type DraftIssue } from './validation/find-issues';
import { PlayedLevelNote } from './played-level-note';
import { displayState } from './preview/display-state';
import { previewDraft } from './preview/preview-draft';
import type { Tab } from './tabs/tab-props';
import { Tabs } from './tabs/tabs';
import { useConversion } from './tabs/use-conversion';
import { findTextError } from './text/text-error';
import { TopBar, type PlaytestKind } from './top-bar';
import { BotPlaytest } from './playtest/bot-playtest';
import { HumanPlaytest } from './playtest/human-playtest';
import { useShortcuts } from './use-shortcuts';
import { EDITOR_WORDS } from './words/editor-words';

const UNCONVERTED: DraftIssue = { isError: true, cells: [], explain: (words) => words.unconverted };
const TOOL_KEYS = Object.fromEntries(TOOLS.map((tool, index) => [index + 1, () => pickTool(tool)]));
const UNDO_KEYS = { 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo };

/** The editor for the open level. It shows either the drawing tools or a playtest. */
export function LevelEditor(): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const level = useOpenLevel();
  const { draft } = level;
  const { past } = useUndoHistory();
  const { error } = useStorageError();
  // While a pasted board waits to be converted, the board previews the conversion.
  const conversion = useConversion(draft);
  const shownDraft = conversion?.isPreviewed ? conversion.result : draft;
  const preview = useMemo(() => previewDraft(shownDraft), [shownDraft]);
  const shownState = useMemo(() => displayState(shownDraft, preview.state), [shownDraft, preview]);
  const issues = useMemo(
    () => (conversion?.isPreviewed ? [UNCONVERTED] : findIssues(shownDraft, preview)),
    [conversion, shownDraft, preview],
  );
  const hasError = issues.some(({ isError }) => isError);

  const [tab, setTab] = useState<Tab>(() => (findTextError(draft) ? 'text' : 'board'));
  const [playtest, setPlaytest] = useState<PlaytestKind>();
  const [requestedCell, goToCell] = useState<Cell>();
  /** Why the last action was rejected. The message is shown until the draft changes. */
  const [rejection, setRejection] = useState<{ text: string; draft: typeof draft }>();

  function draw(stroke: Stroke): void {
    const drawn = applyStroke(shownDraft, stroke);
    const excess = findExceededLimit(drawn);
    if (excess) setRejection({ text: words.tooMany[excess](MAX_COUNTS[excess]), draft });
    else editDraft((latest) => (latest === draft ? drawn : applyStroke(latest, stroke)));
  }

  function switchPlaytest(next: PlaytestKind | undefined): void {
    if (!next || !hasError) return setPlaytest(next);
    setRejection({ text: words.fixErrorsFirst, draft });
    focusDrawingBoard();
  }

  const leave = (): void => switchPlaytest(undefined);
  const steersWithT = preferences.useEntries().soloKeys?.flat().includes('KeyT');
  useShortcuts(
    playtest
      ? {
          escape: leave,
          t: steersWithT ? undefined : leave,
          b: playtest === 'bot' ? leave : undefined,
        }
      : {
          ...TOOL_KEYS,
          ...UNDO_KEYS,
          t: () => switchPlaytest('test'),
          b: () => switchPlaytest('bot'),
        },
  );
  useEffect(() => {
    if (!playtest) focusDrawingBoard();
  }, [playtest]);

  function share(): void {
    leave();
    setTab('share');
  }

  // The panel hides the page's storage notice, so it is repeated here. "Damaged" goes after the
  // first edit.
  const showsStorageProblem = error && (error !== 'damaged' || !past.length);
  const note =
    rejection?.draft === draft ? rejection.text : showsStorageProblem && words.storage[error];
  return (
    <div className="editor">
      <TopBar name={level.name} playtest={playtest} onPlaytest={switchPlaytest} />
      {playtest === 'test' && <HumanPlaytest level={level} onShare={share} />}
      {playtest === 'bot' && <BotPlaytest draft={draft} />}
      <div className="editor-layout" hidden={!!playtest}>
        <Toolbar />
        <DrawingBoard
          draft={shownDraft}
          state={shownState}
          issues={issues}
          requestedCell={requestedCell}
          onStroke={draw}
        />
        <div className="editor-messages">
          {note && (
            <p role="alert" className="explanation">
              {note}
            </p>
          )}
          <PlayedLevelNote />
          <IssueList issues={issues} onGoToCell={goToCell} />
          <p id="editor-keys" hidden>
            {words.keyHelp.map((row) => row.join(': ')).join('. ')}
          </p>
        </div>
        <Tabs
          tab={tab}
          onTab={setTab}
          level={level}
          state={preview.state}
          isPlayable={!hasError}
          conversion={conversion}
        />
      </div>
    </div>
  );
}
