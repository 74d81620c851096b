import type { ReactElement } from 'react';
import { MODES } from '../rules/modes';
import { SPEEDS, USUAL, type Setting, type Speed } from '../rules/setup';
import { usePanelWords } from '../words/use-panel-words';
import { BoardSettings } from './board-settings';
import { Choice } from './choice';
import { RoundSettings } from './round-settings';
import type { RuleProps } from './rule-props';
import { Switch } from './switch';
import { TwistSettings } from './twist-settings';

/** The rules that don't depend on who plays, as far as the mode takes them. */
export function GameSettings({ setup, change }: RuleProps): ReactElement {
  const words = usePanelWords();
  const { speed, wrap } = { ...USUAL, ...setup };
  const takes = (name: Setting): boolean => MODES[setup.mode].settings.includes(name);
  return (
    <>
      {takes('size') && <BoardSettings setup={setup} change={change} />}
      {takes('speed') && (
        <Choice
          legend={words.speed}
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
          hint={words.wrapHint}
          checked={wrap}
          onChange={(wrap) => change({ wrap })}
        />
      )}
    </>
  );
}
