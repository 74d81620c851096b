import type { Cell } from '@snake/core';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStorageError } from '../storage/safe-storage';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { findExcess, MOST } from './draft/limits';
import { applyStroke, TOOLS, type Stroke } from './draft/stroke';
import { Easel } from './easel/easel';
import { FindingsList } from './easel/findings-list';
import { showBoard } from './easel/show-board';
import { Toolbar } from './easel/toolbar';
import { pickTool } from './easel/toolbox';
import { editDraft, redo, undo, useDesk, useHistory, useLevel } from './library/desk';
import { review, type Finding } from './review/findings';
import { sketch } from './review/sketch';
import { Tabs, type Tab } from './tabs/tabs';
import { useTranslation } from './tabs/use-translation';
import { findTextMistake } from './text/read-text';
import { TopBar, type Trial } from './top-bar';
import { BotPlay } from './trial/bot-play';
import { TestPlay } from './trial/test-play';
import { useShortcuts } from './use-shortcuts';
import { EDITOR_WORDS } from './words/editor-words';

const UNCONVERTED: Finding = { isMistake: true, cells: [], explain: (words) => words.unconverted };
const TOOL_KEYS = Object.fromEntries(TOOLS.map((tool, index) => [index + 1, () => pickTool(tool)]));
const UNDO_KEYS = { 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo };

/** The open level: drawn on, or being tried. */
export function Workbench(): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const level = useLevel();
  const { draft } = level;
  const { isCopy } = useDesk();
  const { past } = useHistory();
  const { error } = useStorageError();
  // Until a pasted board is converted, it is shown as it would be.
  const translation = useTranslation(draft);
  const seen = translation?.result ?? draft;
  const shown = useMemo(() => sketch(seen), [seen]);
  const findings = useMemo(
    () => (translation ? [UNCONVERTED] : review(seen, shown)),
    [translation, seen, shown],
  );
  const mistake = findings.find(({ isMistake }) => isMistake);

  const [tab, setTab] = useState<Tab>(() => (findTextMistake(draft) ? 'text' : 'board'));
  const [trial, setTrial] = useState<Trial>();
  const [sought, seek] = useState<Cell>();
  /** Why the last request wasn't met. It stands until the draft changes. */
  const [refusal, setRefusal] = useState<{ text: string; draft: typeof draft }>();

  function draw(stroke: Stroke): void {
    const drawn = applyStroke(seen, stroke);
    const excess = findExcess(drawn);
    if (excess) setRefusal({ text: words.tooMany[excess](MOST[excess]), draft });
    else editDraft((latest) => (latest === draft ? drawn : applyStroke(latest, stroke)));
  }

  function tryOut(next: Trial | undefined): void {
    if (!next || !mistake) return setTrial(next);
    setRefusal({ text: words.mendFirst, draft });
    showBoard();
  }

  const leave = (): void => tryOut(undefined);
  const steersWithT = preferences.useEntries().soloKeys?.flat().includes('KeyT');
  useShortcuts(
    trial
      ? {
          escape: leave,
          t: steersWithT ? undefined : leave,
          b: trial === 'bot' ? leave : undefined,
        }
      : { ...TOOL_KEYS, ...UNDO_KEYS, t: () => tryOut('test'), b: () => tryOut('bot') },
  );
  useEffect(() => {
    if (!trial) showBoard();
  }, [trial]);

  function share(): void {
    leave();
    setTab('share');
  }

  // The page's own notice lies under the panel. Damage is old news once drawing has begun.
  const isNews = error && (error !== 'damaged' || !past.length);
  const note = refusal?.draft === draft ? refusal.text : isNews && words.storage[error];
  return (
    <div className="editor">
      <TopBar name={level.name} trial={trial} onTrial={tryOut} />
      {trial === 'test' && <TestPlay level={level} onShare={share} />}
      {trial === 'bot' && <BotPlay draft={draft} />}
      <div className="workbench" hidden={!!trial}>
        <Toolbar />
        <Easel
          draft={seen}
          state={shown.state}
          findings={findings}
          sought={sought}
          onStroke={draw}
        />
        <div className="remarks">
          {note && (
            <p role="alert" className="explanation">
              {note}
            </p>
          )}
          {isCopy && <p className="editor-note">{words.copyNote}</p>}
          <FindingsList findings={findings} onSeek={seek} />
          <p id="editor-keys" hidden>
            {words.keyHelp.map((row) => row.join(': ')).join('. ')}
          </p>
        </div>
        <Tabs
          tab={tab}
          onTab={setTab}
          level={level}
          state={shown.state}
          isPlayable={!mistake}
          translation={translation}
        />
      </div>
    </div>
  );
}
