import type { ReactElement } from 'react';
import { MODES } from '../rules/modes';
import { SPEED_FACTORS, DEFAULT_SETTINGS, type Setting, type Speed } from '../rules/setup';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { BoardSettings } from './board-settings';
import { RadioGroup } from './radio-group';
import { RoundSettings } from './round-settings';
import type { SetupFormProps } from './setup-form-props';
import { Switch } from './switch';
import { TwistSettings } from './twist-settings';

/** The settings for the board, speed, round and twists, where the mode has them. */
export function GameSettings({ setup, change }: SetupFormProps): ReactElement {
  const words = useWords(PANEL_WORDS);
  const { speed, wrap } = { ...DEFAULT_SETTINGS, ...setup };
  const takes = (name: Setting): boolean => MODES[setup.mode].settings.includes(name);
  return (
    <>
      {takes('size') && <BoardSettings setup={setup} change={change} />}
      {takes('speed') && (
        <RadioGroup
          legend={words.speed}
          value={speed}
          options={Object.keys(SPEED_FACTORS) as Speed[]}
          name={(option) => words.speeds[option]}
          onChange={(speed) => change({ speed })}
        />
      )}
      {takes('time') && <RoundSettings setup={setup} change={change} />}
      {takes('twists') && <TwistSettings setup={setup} change={change} />}
      {takes('wrap') && (
        <Switch
          label={words.wrap}
          hint={words.wrapHint}
          checked={wrap}
          onChange={(wrap) => change({ wrap })}
        />
      )}
    </>
  );
}
