import { lazy, Suspense, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { CodePanel } from '../code/code-panel';
import { Icon } from '../controls/icon';
import type { Place } from '../links/link';
import type { Page } from '../links/page';
import { closePanel, type Panel } from '../navigation/navigation';
import { ModesPanel } from '../modes/modes-panel';
import { RecordsPanel } from '../records/records-panel';
import { PersonalSettings, SettingsPanel } from '../settings/settings-panel';
import { usePanelWords } from '../words/use-panel-words';
import { PAGES } from './pages';
import './panels.css';

const CONTENTS: Record<Panel, ComponentType<Place>> = {
  modes: ModesPanel,
  settings: SettingsPanel,
  records: RecordsPanel,
  level: lazy(() => import('../editor/editor')),
  code: CodePanel,
};

interface PanelsProps {
  panel: Panel;
  place: Place;
  /** What is under the panel, if that isn't the place's game. */
  page?: Page;
}

function Contents({ panel, place, page }: PanelsProps): ReactElement {
  const Code = page && PAGES[page.page].Code;
  if (Code && panel === 'code') return <Code {...page} />;
  // A page brings its own rules.
  const Usual = page && panel === 'settings' ? PersonalSettings : CONTENTS[panel];
  return <Usual {...place} />;
}

export default function Panels({ panel, place, page }: PanelsProps): ReactElement {
  const words = usePanelWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);

  useEffect(() => dialog.current!.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={`panel ${panel}-panel`}
      aria-labelledby="panel-title"
      // `close` comes a task later, when a quick key would have found the menu's button.
      onCancel={closePanel}
      onClose={closePanel}
      // Only the backdrop is the dialog itself: its contents cover the rest. A drag that merely
      // ends there, as in selecting text, is no click on it.
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ currentTarget }) => pressed.current === currentTarget && closePanel()}
    >
      <div className="panel-head">
        <h2 id="panel-title">{words.titles[panel]}</h2>
        <button className="round" aria-label={words.close} onClick={closePanel}>
          <Icon name="close" />
        </button>
      </div>
      <div className="panel-body">
        <Suspense>
          <Contents panel={panel} place={place} page={page} />
        </Suspense>
      </div>
    </dialog>
  );
}
