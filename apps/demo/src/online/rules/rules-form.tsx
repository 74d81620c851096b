import { useState, type ReactElement } from 'react';
import { ProblemMessage } from '../../controls/problem-message';
import { findConflict } from '../../rules/conflicts';
import type { Setup } from '../../rules/setup';
import { GameSettings } from '../../settings/game-settings';
import { PANEL_WORDS } from '../../words/panel-words';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import { GamePicker } from './game-picker';
import '../../settings/settings.css';

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

interface RulesFormProps {
  first: Setup;
  onUse: (setup: Setup) => void;
  onCancel: () => void;
}

/** Nothing reaches the room until it is used, since each change has everyone say ready again. */
export function RulesForm({ first, onUse, onCancel }: RulesFormProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const settingWords = useWords(PANEL_WORDS);
  const [setup, setSetup] = useState(first);
  const conflict = findConflict(setup);
  const change = (changes: Partial<Setup>): void => setSetup({ ...setup, ...changes });

  return (
    <section className="card rules-form">
      <h2 tabIndex={-1} ref={takeFocus}>
        {words.roomRules}
      </h2>
      <div className="settings">
        <small>{words.timeCap}</small>
        <GamePicker setup={setup} onPick={setSetup} />
        <GameSettings setup={setup} change={change} />
      </div>
      {conflict && <ProblemMessage problem={conflict} />}
      <div className="actions">
        {conflict?.betterSize && (
          <button className="button" onClick={() => change({ size: conflict.betterSize })}>
            {settingWords.useSize(conflict.betterSize.join('×'))}
          </button>
        )}
        <button className="button" onClick={onCancel}>
          {words.cancel}
        </button>
        <button className="button primary" disabled={!!conflict} onClick={() => onUse(setup)}>
          {words.useRules}
        </button>
      </div>
    </section>
  );
}
