import { useState, type ReactElement } from 'react';
import { ProblemMessage } from '../controls/problem-message';
import type { GameRoute } from '../links/link';
import { changeSetup } from '../navigation/navigation';
import { findWarning, findConflict } from '../rules/conflicts';
import { MODES } from '../rules/modes';
import { levelSettings, omitDefaults, resolveModeOptions } from '../rules/options';
import type { Problem } from '../rules/problem';
import { DEFAULT_SETTINGS, type Setup } from '../rules/setup';
import { PANEL_WORDS, type PanelWords } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { GameSettings } from './game-settings';
import { PlayerSettings } from './player-settings';
import type { SetupFormProps } from './setup-form-props';
import { Switch } from './switch';

/** Notes on why the mode lacks some settings, and on chosen settings that will have no effect. */
function notesOn(setup: Setup, words: PanelWords): string[] {
  const { mode, turns, speed, twists, maze, time, score } = setup;
  const fixed: Partial<Record<Setup['mode'], string>> = {
    ...words.fixed,
    solver: words.fixed.maze,
  };
  const { food, pieces } = resolveModeOptions(setup);
  return [
    fixed[mode],
    turns && speed && !MODES[mode].isBotMode && words.noSpeed,
    turns && time && !MODES[mode].isBotMode && words.clockWaits,
    score && (mode === 'party' || mode === 'rivals') && words.headStart,
    twists?.length && !(setup.foods ?? food.count) && !food.everyTicks && !pieces && words.noFood,
    mode === 'autopilot' && (twists?.length || maze) && words.noGuarantee,
  ].filter((note) => typeof note === 'string');
}

function findProblem(setup: Setup): Problem | undefined {
  return findConflict(setup) ?? findWarning(setup);
}

/**
 * The settings for the rules. A change applies at once, unless it conflicts with another setting.
 */
export function RuleSettings({ setup: applied, replay, race }: GameRoute): ReactElement {
  const words = useWords(PANEL_WORDS);
  const [pending, setPending] = useState<Setup>();
  const setup = pending ?? { ...levelSettings(applied), ...applied };
  const conflict = pending && findProblem(pending);
  const { mode, level, day } = setup;
  const bare = { mode, level, day, name: setup.name };
  const notes = [...(replay || race ? [words.leavesRecording] : []), ...notesOn(setup, words)];

  function choose(name: string, next: Setup): void {
    const isValid = !findProblem(next.level ? omitDefaults(next) : next);
    setPending(isValid ? undefined : next);
    const hasSwitchedTurns = !next.turns !== !applied.turns;
    if (isValid) changeSetup(name, next, hasSwitchedTurns ? !!next.turns : undefined);
  }
  const change: SetupFormProps['change'] = (changes) =>
    choose(Object.keys(changes).join(), { ...setup, ...changes });

  return (
    <section className="settings">
      <div className="settings-head">
        <h3>{words.rulesOf(words.modes[mode][0])}</h3>
        <button className="button" onClick={() => choose('all', bare)}>
          {words.reset}
        </button>
      </div>
      <PlayerSettings setup={setup} change={change} />
      <GameSettings setup={setup} change={change} />
      <Switch
        label={words.turnBased}
        hint={words.turnBasedHint}
        checked={setup.turns ?? DEFAULT_SETTINGS.turns}
        disabled={!MODES[mode].settings.includes('turns')}
        onChange={(turns) => change({ turns })}
      />
      <div role="status" className="notes">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {conflict && (
        <div className="conflict">
          <ProblemMessage problem={conflict} />
          <small>{words.notApplied}</small>
          <div className="actions">
            {conflict.betterSize && (
              <button
                className="button primary"
                onClick={() => change({ size: conflict.betterSize })}
              >
                {words.useSize(conflict.betterSize.join('×'))}
              </button>
            )}
            <button className="button" onClick={() => setPending(undefined)}>
              {words.undo}
            </button>
          </div>
        </div>
      )}
    </section>
  );
}
