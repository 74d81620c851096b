import type { ReactElement } from 'react';
import { MAZE_BOTS, RIVAL_LEVELS, DEFAULT_SETTINGS } from '../rules/setup';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { RadioGroup } from './radio-group';
import type { SetupFormProps } from './setup-form-props';

/** The settings for players, rivals and bots, in the modes that have them. */
export function PlayerSettings({ setup, change }: SetupFormProps): ReactElement {
  const words = useWords(PANEL_WORDS);
  const { mode, players, rivals, skill, bot } = { ...DEFAULT_SETTINGS, ...setup };
  return (
    <>
      {mode === 'party' && (
        <RadioGroup
          legend={words.players}
          value={players}
          options={[2, 3, 4]}
          name={String}
          onChange={(players) => change({ players })}
        />
      )}
      {mode === 'rivals' && (
        <>
          <RadioGroup
            legend={words.rivals}
            value={rivals}
            options={[1, 2, 3, 4, 5, 6, 7]}
            name={String}
            onChange={(rivals) => change({ rivals })}
          />
          <RadioGroup
            legend={words.skill}
            value={skill}
            options={RIVAL_LEVELS}
            name={(option) => words.skills[option]}
            onChange={(skill) => change({ skill })}
          />
        </>
      )}
      {mode === 'solver' && (
        <RadioGroup
          legend={words.bot}
          value={bot}
          options={MAZE_BOTS}
          name={(option) => words.bots[option]}
          onChange={(bot) => change({ bot })}
        />
      )}
    </>
  );
}
