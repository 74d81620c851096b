import { useRef, type ComponentType, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useWords } from '../../words/use-words';
import { EDITOR_WORDS } from '../words/editor-words';
import { BoardTab } from './board-tab';
import { LevelsTab } from './levels-tab';
import { RulesTab } from './rules-tab';
import { ShareTab } from './share-tab';
import type { Tab, TabProps } from './tab-props';
import { TextTab } from './text-tab';
import './tabs.css';

const TABS = {
  board: BoardTab,
  rules: RulesTab,
  text: TextTab,
  share: ShareTab,
  levels: LevelsTab,
} satisfies Record<Tab, ComponentType<TabProps>>;

const NAMES = Object.keys(TABS) as Tab[];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabsProps extends TabProps {
  tab: Tab;
}

export function Tabs({ tab, onTab, ...props }: TabsProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const Contents = TABS[tab];
  const root = useRef<HTMLDivElement>(null);

  /**
   * Selects a tab and scrolls to it. On a phone the tabs are below the board, mostly off screen.
   */
  function show(name: Tab): void {
    flushSync(() => onTab(name));
    root.current!.scrollIntoView({ block: 'nearest' });
  }

  function step({ key }: KeyboardEvent): void {
    if (!STEPS[key]) return;
    const next = NAMES.at((NAMES.indexOf(tab) + STEPS[key]) % NAMES.length)!;
    show(next);
    document.getElementById(`editor-${next}`)!.focus();
  }

  return (
    <div ref={root} className="editor-tabs">
      <div role="tablist" onKeyDown={step}>
        {NAMES.map((name) => (
          <button
            key={name}
            id={`editor-${name}`}
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => show(name)}
          >
            {words.tabs[name]}
          </button>
        ))}
      </div>
      <div key={tab} role="tabpanel" aria-labelledby={`editor-${tab}`}>
        <Contents {...props} onTab={show} />
      </div>
    </div>
  );
}
