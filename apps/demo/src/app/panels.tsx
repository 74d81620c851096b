import { useEffect, useRef, type ComponentType, type MouseEvent, type ReactElement } from 'react';
import { CodePanel } from '../code/code-panel';
import { Icon } from '../controls/icon';
import { LevelPanel } from '../level/level-panel';
import type { Place } from '../links/link';
import { showPanel, type Panel } from '../links/navigation';
import { ModesPanel } from '../modes/modes-panel';
import { RecordsPanel } from '../records/records-panel';
import { SettingsPanel } from '../settings/settings-panel';
import { usePanelWords } from '../words/use-panel-words';
import './panels.css';

const CONTENTS: Record<Panel, ComponentType<Place>> = {
  modes: ModesPanel,
  settings: SettingsPanel,
  records: RecordsPanel,
  level: LevelPanel,
  code: CodePanel,
};

export default function Panels({ panel, place }: { panel: Panel; place: Place }): ReactElement {
  const words = usePanelWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const Contents = CONTENTS[panel];
  const close = (): void => dialog.current!.close();

  // A link to the game that is already there changes no address, and must still lead to it.
  function closeAtLink({ target }: MouseEvent): void {
    if (!(target as Element).closest('a')) return;
    close();
    // Back on the menu's button, Enter would reopen the panel instead of starting the game.
    document.querySelector('main')!.focus();
  }

  useEffect(() => dialog.current!.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={`panel ${panel}-panel`}
      aria-labelledby="panel-title"
      onClose={() => showPanel()}
      // Only the backdrop is the dialog itself: its contents cover the rest. A drag that merely
      // ends there, as in selecting text, is no click on it.
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ currentTarget }) => pressed.current === currentTarget && close()}
    >
      <div className="panel-head">
        <h2 id="panel-title">{words.titles[panel]}</h2>
        <button className="round" aria-label={words.close} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div className="panel-body" onClick={closeAtLink}>
        <Contents {...place} />
      </div>
    </dialog>
  );
}
