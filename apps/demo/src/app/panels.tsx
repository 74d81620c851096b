import { useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { CodePanel } from '../code/code-panel';
import { Icon } from '../controls/icon';
import { LevelPanel } from '../level/level-panel';
import type { Place } from '../links/link';
import { closePanel, type Panel } from '../navigation/navigation';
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
        <Contents {...place} />
      </div>
    </dialog>
  );
}
