import { resolveOptions } from '@snake/core';
import type { ReactElement } from 'react';
import {
  ROUND_RANGES,
  RIVAL_LEVELS,
  SPEED_FACTORS,
  DEFAULT_SETTINGS,
  type Speed,
} from '../../rules/setup';
import { RadioGroup } from '../../settings/radio-group';
import { Switch } from '../../settings/switch';
import { TwistSettings } from '../../settings/twist-settings';
import { useWords } from '../../words/use-words';
import type { Draft, DraftRules } from '../draft/draft';
import { twistsOfDraft, twistsOfPieces } from '../draft/piece-kinds';
import { editDraft } from '../my-levels/editor-store';
import { EDITOR_WORDS } from '../words/editor-words';
import { GoalSettings } from './goal-settings';
import type { TabProps } from './tab-props';
import { IntegerField } from './integer-field';

const USUAL_TICK_MS = resolveOptions().speed.tickMs;
/** In a level that speeds up, each food multiplies the tick duration by this. */
const SPEED_UP_FACTOR = 0.96;
const SPEED_NAMES = Object.keys(SPEED_FACTORS) as Speed[];

function tickMsOf(speed: Speed): number {
  return Math.round(USUAL_TICK_MS * SPEED_FACTORS[speed]);
}

function change(changes: Partial<Draft>): void {
  editDraft((draft) => ({ ...draft, ...changes }));
}

function setRules(changes: DraftRules): void {
  editDraft((draft) => ({ ...draft, rules: { ...draft.rules, ...changes } }));
}

function SpeedSettings({ rules: { speed = {} }, turns }: Draft): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { tickMs = USUAL_TICK_MS, factor = 1 } = speed;
  return (
    <>
      <RadioGroup
        legend={words.speed}
        value={SPEED_NAMES.find((name) => tickMsOf(name) === tickMs)}
        options={SPEED_NAMES}
        name={(option) => words.speeds[option]}
        onChange={(name) => setRules({ speed: { ...speed, tickMs: tickMsOf(name) } })}
      />
      <Switch
        label={words.speedsUp}
        checked={factor < 1}
        onChange={(isOn) => setRules({ speed: { ...speed, factor: isOn ? SPEED_UP_FACTOR : 1 } })}
      />
      <Switch
        label={words.turnBased}
        hint={words.turnBasedHint}
        checked={!!turns}
        onChange={(turns) => change({ turns })}
      />
    </>
  );
}

function Limits({ timeLimitMs, lives = DEFAULT_SETTINGS.lives }: DraftRules): ReactElement {
  const words = useWords(EDITOR_WORDS);
  return (
    <fieldset className="field">
      <legend>{words.limits}</legend>
      <div className="numbers">
        <IntegerField
          label={words.roundNumbers.time}
          value={(timeLimitMs ?? 0) / 1000}
          min={ROUND_RANGES.time[0]}
          max={ROUND_RANGES.time[1]}
          onChange={(seconds) => setRules({ timeLimitMs: seconds ? seconds * 1000 : null })}
        />
        <IntegerField
          label={words.roundNumbers.lives}
          value={lives}
          min={ROUND_RANGES.lives[0]}
          max={ROUND_RANGES.lives[1]}
          onChange={(lives) => setRules({ lives })}
        />
      </div>
      <small>{words.timeHint}</small>
    </fieldset>
  );
}

export function RulesTab(props: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { draft } = props.level;
  const { rules, snakes, skill = DEFAULT_SETTINGS.skill } = draft;
  const fixed = twistsOfPieces(draft);
  return (
    <>
      <GoalSettings {...props} />
      <SpeedSettings {...draft} />
      <Limits {...rules} />
      {snakes.length > 1 && (
        <RadioGroup
          legend={words.rivalSkill}
          value={skill}
          options={RIVAL_LEVELS}
          name={(option) => words.skills[option]}
          onChange={(skill) => change({ skill })}
        />
      )}
      <Switch
        label={words.wrap}
        hint={words.wrapHint}
        checked={!!rules.wrap}
        onChange={(wrap) => setRules({ wrap })}
      />
      <Switch
        label={words.softWalls}
        hint={words.softWallsHint}
        checked={rules.atWall === 'stop'}
        onChange={(isSoft) => setRules({ atWall: isSoft ? 'stop' : 'die' })}
      />
      <Switch
        label={words.fixedSeed}
        hint={words.fixedSeedHint}
        checked={!!rules.seed}
        onChange={(isSame) => setRules({ seed: isSame ? Date.now() : undefined })}
      />
      <TwistSettings
        setup={{ mode: 'level', twists: twistsOfDraft(draft) }}
        fixed={fixed}
        change={({ twists = [] }) =>
          setRules({
            twists: twists.filter((name) => !fixed.includes(name) || rules.twists?.includes(name)),
          })
        }
      />
      {fixed.length > 0 && <small>{words.fixedTwists}</small>}
    </>
  );
}
