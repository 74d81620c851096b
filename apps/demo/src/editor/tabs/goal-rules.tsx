import { limits, type FoodOptions } from '@snake/core';
import type { ReactElement } from 'react';
import { RadioGroup } from '../../settings/radio-group';
import { Switch } from '../../settings/switch';
import { useWords } from '../../words/use-words';
import type { Draft } from '../draft/draft';
import { editDraft } from '../library/desk';
import { countMeals } from '../review/pairs';
import { usualFoodCount } from '../review/to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import type { TabProps } from './tab-props';
import { WholeNumber } from './whole-number';

const GOALS = ['all', 'number', 'none'] as const;
const FIRST_NUMBER = 10;
const MOST_TO_EAT = 100_000;

type Goal = (typeof GOALS)[number];

function goalOf({ eatAll, rules }: Draft): Goal {
  if (eatAll) return 'all';
  return rules.goal ? 'number' : 'none';
}

function setGoal(goal: Goal, number = FIRST_NUMBER): void {
  editDraft((draft) => ({
    ...draft,
    eatAll: goal === 'all',
    rules: { ...draft.rules, goal: goal === 'number' ? number : null },
  }));
}

function setFood(changes: FoodOptions): void {
  editDraft((draft) => ({
    ...draft,
    rules: { ...draft.rules, food: { ...draft.rules.food, ...changes } },
  }));
}

/** What wins, and how food comes. */
export function GoalRules({ level: { draft }, state }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { food = {}, goal: number } = draft.rules;
  const goal = goalOf(draft);
  const meals = countMeals(state);
  const usualCount = usualFoodCount(draft, meals);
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
        <small>{goal === 'all' ? words.eatAllHint(meals) : words.goalHints[goal]}</small>
      </div>
      {goal !== 'all' && (
        <div className="numbers">
          {number && (
            <WholeNumber
              label={words.toWin}
              value={number}
              min={1}
              max={MOST_TO_EAT}
              onChange={(number) => setGoal('number', number)}
            />
          )}
          <WholeNumber
            label={words.atOnce}
            value={food.count ?? usualCount}
            min={0}
            max={limits.maxFoods}
            onChange={(count) => setFood({ count: count === usualCount ? undefined : count })}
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
