import { lazy, Suspense, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { CodePanel } from '../code-panel/code-panel';
import { Icon } from '../controls/icon';
import type { GameRoute } from '../links/link';
import type { PageRoute } from '../links/page-route';
import { closePanel, type PanelName } from '../navigation/navigation';
import { ModesPanel } from '../modes/modes-panel';
import { RecordsPanel } from '../records/records-panel';
import { PersonalSettings, SettingsPanel } from '../settings/settings-panel';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { PAGES } from './pages';
import './panel-dialog.css';

const CONTENTS: Record<PanelName, ComponentType<GameRoute>> = {
  modes: ModesPanel,
  settings: SettingsPanel,
  records: RecordsPanel,
  level: lazy(() => import('../editor/editor-panel')),
  code: CodePanel,
};

interface PanelDialogProps {
  panel: PanelName;
  route: GameRoute;
  /** What is under the panel, if that isn't the place's game. */
  page?: PageRoute;
}

function Contents({ panel, route, page }: PanelDialogProps): ReactElement {
  const Code = page && PAGES[page.page].Code;
  if (Code && panel === 'code') return <Code {...page} />;
  // A page brings its own rules.
  const DefaultContents = page && panel === 'settings' ? PersonalSettings : CONTENTS[panel];
  return <DefaultContents {...route} />;
}

export default function PanelDialog({ panel, route, page }: PanelDialogProps): ReactElement {
  const words = useWords(PANEL_WORDS);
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
          <Contents panel={panel} route={route} page={page} />
        </Suspense>
      </div>
    </dialog>
  );
}
