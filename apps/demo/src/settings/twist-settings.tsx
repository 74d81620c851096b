import type { ReactElement } from 'react';
import { fullEngine } from '../twists/full-engine';
import { toggleTwist, TWIST_NAMES } from '../twists/names';
import { findTwistRule } from '../words/twist-rule';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import type { SetupFormProps } from './setup-form-props';

interface TwistSettingsProps extends SetupFormProps {
  /** Twists that can't be switched off. */
  fixed?: readonly string[];
}

/** A checkbox for each twist, and the rules of those that are on. */
export function TwistSettings({ setup, change, fixed }: TwistSettingsProps): ReactElement {
  const { twists = [] } = setup;
  const words = useWords(PANEL_WORDS);
  return (
    <fieldset className="field">
      <legend>{words.twistsLegend}</legend>
      <div className="twists">
        {TWIST_NAMES.map((twist) => (
          <label key={twist} className="option" title={findTwistRule(twist, words, fullEngine)}>
            <input
              type="checkbox"
              checked={twists.includes(twist)}
              disabled={fixed?.includes(twist)}
              onChange={() => change({ twists: toggleTwist(twists, twist) })}
            />
            {words.twists[twist]}
          </label>
        ))}
      </div>
      <ul>
        {twists.map((twist) => (
          <li key={twist}>
            <b>{words.twists[twist]}</b> {findTwistRule(twist, words, fullEngine)}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
