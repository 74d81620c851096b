import type { ReactElement } from 'react';
import { MODES } from '../rules/modes';
import { ROUND_RANGES, DEFAULT_SETTINGS, type RoundNumber } from '../rules/setup';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { NumberField } from './number-field';
import type { SetupFormProps } from './setup-form-props';
import { Switch } from './switch';

const NUMBERS = Object.keys(ROUND_RANGES) as RoundNumber[];

/** The time limit, the lives, the starting score and the golden food. */
export function RoundSettings({ setup, change }: SetupFormProps): ReactElement {
  const words = useWords(PANEL_WORDS);
  const { settings } = MODES[setup.mode];
  return (
    <>
      <fieldset className="field">
        <legend>{words.round}</legend>
        <div className="numbers">
          {NUMBERS.filter((name) => settings.includes(name)).map((name) => (
            <NumberField
              key={name}
              label={words.roundNumbers[name]}
              value={setup[name] ?? DEFAULT_SETTINGS[name]}
              min={ROUND_RANGES[name][0]}
              max={ROUND_RANGES[name][1]}
              onChange={(value) => change({ [name]: value })}
            />
          ))}
        </div>
        <small>{words.timeHint}</small>
      </fieldset>
      {settings.includes('golden') && (
        <Switch
          label={words.golden}
          hint={words.goldenHint}
          checked={!!setup.golden}
          onChange={(golden) => change({ golden })}
        />
      )}
    </>
  );
}
