import { useState, type ReactElement } from 'react';
import { Explanation } from '../../controls/explanation';
import { findConflict } from '../../rules/conflicts';
import { MODES } from '../../rules/modes';
import { SPEEDS, USUAL, type Setting, type Setup, type Speed } from '../../rules/setup';
import { BoardSettings } from '../../settings/board-settings';
import { Choice } from '../../settings/choice';
import { RoundSettings } from '../../settings/round-settings';
import { Switch } from '../../settings/switch';
import { TwistSettings } from '../../settings/twist-settings';
import { usePanelWords } from '../../words/use-panel-words';
import { useOnlineWords } from '../words/use-online-words';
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
  const words = useOnlineWords();
  const settingWords = usePanelWords();
  const [setup, setSetup] = useState(first);
  const conflict = findConflict(setup);
  const { speed, wrap } = { ...USUAL, ...setup };
  const takes = (name: Setting): boolean => MODES[setup.mode].settings.includes(name);
  const change = (changes: Partial<Setup>): void => setSetup({ ...setup, ...changes });

  return (
    <section className="card rules-form">
      <h2 tabIndex={-1} ref={takeFocus}>
        {words.roomRules}
      </h2>
      <div className="settings">
        <GamePicker setup={setup} onPick={setSetup} />
        {takes('size') && <BoardSettings setup={setup} change={change} />}
        {takes('speed') && (
          <Choice
            legend={settingWords.speed}
            value={speed}
            options={Object.keys(SPEEDS) as Speed[]}
            name={(option) => words.speeds[option]}
            onChange={(speed) => change({ speed })}
          />
        )}
        {takes('time') && <RoundSettings setup={setup} change={change} />}
        {takes('twists') && <TwistSettings setup={setup} change={change} />}
        {takes('wrap') && (
          <Switch
            label={words.wrap}
            hint={settingWords.wrapHint}
            checked={wrap}
            onChange={(wrap) => change({ wrap })}
          />
        )}
      </div>
      {conflict && <Explanation problem={conflict} />}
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
