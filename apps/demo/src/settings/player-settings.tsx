import type { ReactElement } from 'react';
import { MAZE_BOTS, SKILLS, USUAL } from '../rules/setup';
import { usePanelWords } from '../words/use-panel-words';
import { Choice } from './choice';
import type { RuleProps } from './rule-props';

/** Who plays, in the modes where there is a choice. */
export function PlayerSettings({ setup, change }: RuleProps): ReactElement {
  const words = usePanelWords();
  const { mode, players, rivals, skill, bot } = { ...USUAL, ...setup };
  return (
    <>
      {mode === 'party' && (
        <Choice
          legend={words.players}
          value={players}
          options={[2, 3, 4]}
          name={String}
          onChange={(players) => change({ players })}
        />
      )}
      {mode === 'rivals' && (
        <>
          <Choice
            legend={words.rivals}
            value={rivals}
            options={[1, 2, 3, 4, 5, 6, 7]}
            name={String}
            onChange={(rivals) => change({ rivals })}
          />
          <Choice
            legend={words.skill}
            value={skill}
            options={SKILLS}
            name={(option) => words.skills[option]}
            onChange={(skill) => change({ skill })}
          />
        </>
      )}
      {mode === 'solver' && (
        <Choice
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
