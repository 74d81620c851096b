import { twistNames, type TwistName } from '@snake/core';
import type { ReactElement } from 'react';
import { usePanelWords } from '../words/use-panel-words';
import type { RuleProps } from './rule-props';

export function TwistSettings({ setup: { twists = [] }, change }: RuleProps): ReactElement {
  const words = usePanelWords();
  const toggle = (twist: TwistName): void =>
    change({ twists: twistNames.filter((name) => twists.includes(name) !== (name === twist)) });

  return (
    <fieldset className="field">
      <legend>{words.twistsLegend}</legend>
      <div className="twists">
        {twistNames.map((twist) => (
          <label key={twist} className="option">
            <input
              type="checkbox"
              checked={twists.includes(twist)}
              onChange={() => toggle(twist)}
            />
            {words.twists[twist][0]} <small>{words.twists[twist][1]}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
