import { lazy, Suspense, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { BackupSection } from '../backup/backup-section';
import { CodePanel } from '../code-panel/code-panel';
import { Icon } from '../controls/icon';
import type { GameRoute } from '../links/link';
import type { PageRoute } from '../links/page-route';
import { hidePanel, type PanelName } from '../navigation/navigation';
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
  records: (route) => (
    <>
      <RecordsPanel {...route} />
      <BackupSection />
    </>
  ),
  level: lazy(() => import('../editor/editor-panel')),
  code: CodePanel,
};

interface PanelDialogProps {
  panel: PanelName;
  route: GameRoute;
  /** The page behind the panel, if that is the campaign or online play. */
  page?: PageRoute;
}

function Contents({ panel, route, page }: PanelDialogProps): ReactElement {
  const Code = page && PAGES[page.page].Code;
  if (Code && panel === 'code') return <Code {...page} />;
  // A page has its own rules, so only the personal settings apply there.
  const DefaultContents = page && panel === 'settings' ? PersonalSettings : CONTENTS[panel];
  return <DefaultContents {...route} />;
}

export default function PanelDialog({ panel, route, page }: PanelDialogProps): ReactElement {
  const words = useWords(PANEL_WORDS);
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);

  useEffect(() => dialog.current!.showModal(), []);

  function cancel(): void {
    // A field applies its text when it loses focus, as it does when the close button is pressed.
    (document.activeElement as HTMLElement | null)?.blur();
    hidePanel();
  }

  return (
    <dialog
      ref={dialog}
      className={`panel ${panel}-panel`}
      aria-labelledby="panel-title"
      // `close` fires one task after `cancel`. A key pressed in between would go to the menu
      // button.
      onCancel={cancel}
      onClose={hidePanel}
      // Close on a click on the backdrop, which is the only place where the target is the dialog
      // itself. The press must start there too, so that selecting text doesn't close it.
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ currentTarget }) => pressed.current === currentTarget && hidePanel()}
    >
      <div className="panel-head">
        <h2 id="panel-title">{words.titles[panel]}</h2>
        <button className="round" aria-label={words.close} onClick={hidePanel}>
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
