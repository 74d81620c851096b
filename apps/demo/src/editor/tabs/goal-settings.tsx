import { limits, type FoodOptions } from '@snake/core';
import type { ReactElement } from 'react';
import { RadioGroup } from '../../settings/radio-group';
import { Switch } from '../../settings/switch';
import { useWords } from '../../words/use-words';
import type { Draft } from '../draft/draft';
import { editDraft } from '../my-levels/editor-store';
import { countTotalFood } from '../preview/piece-groups';
import { defaultFoodCount } from '../setup/draft-to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import type { TabProps } from './tab-props';
import { IntegerField } from './integer-field';

const GOALS = ['all', 'number', 'none'] as const;
const DEFAULT_GOAL = 10;
const MAX_GOAL = 100_000;

type Goal = (typeof GOALS)[number];

function goalOf({ eatAll, rules }: Draft): Goal {
  if (eatAll) return 'all';
  return rules.goal ? 'number' : 'none';
}

function setGoal(goal: Goal, number = DEFAULT_GOAL): void {
  editDraft((draft) => ({
    ...draft,
    eatAll: goal === 'all',
    rules: {
      ...draft.rules,
      goal: goal === 'number' ? number : null,
      food: { ...draft.rules.food, replace: goal === 'all' ? false : undefined },
    },
  }));
}

function setFood(changes: FoodOptions): void {
  editDraft((draft) => ({
    ...draft,
    rules: { ...draft.rules, food: { ...draft.rules.food, ...changes } },
  }));
}

/** The Rules tab's controls for the goal and the food. */
export function GoalSettings({ level: { draft }, state }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { food = {}, goal: number } = draft.rules;
  const goal = goalOf(draft);
  const totalFood = countTotalFood(state);
  const defaultCount = defaultFoodCount(draft, totalFood);
  return (
    <>
      <div>
        <RadioGroup
          legend={words.goal}
          value={goal}
          options={GOALS}
          name={(option) => words.goals[option]}
          onChange={setGoal}
        />
        <small>
          {goal === 'all'
            ? (draft.snakes.length > 1 ? words.eatAllRivalsHint : words.eatAllHint)(totalFood)
            : words.goalHints[goal]}
        </small>
      </div>
      {goal !== 'all' && (
        <div className="numbers">
          {number && (
            <IntegerField
              label={words.foodsToWin}
              value={number}
              min={1}
              max={MAX_GOAL}
              onChange={(number) => setGoal('number', number)}
            />
          )}
          <IntegerField
            label={words.foodsAtOnce}
            value={food.count ?? defaultCount}
            min={0}
            max={limits.maxFoods}
            onChange={(count) => setFood({ count: count === defaultCount ? undefined : count })}
          />
        </div>
      )}
      <Switch
        label={words.inOrder}
        hint={words.inOrderHint}
        checked={!!food.ordered}
        onChange={(ordered) => setFood({ ordered })}
      />
    </>
  );
}
