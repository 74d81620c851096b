import { countSnakes, type GameOptions, type SnakeOptions } from '@snake/core';
import { toOptions } from '../../rules/options';
import type { Setup } from '../../rules/setup';

export type Rules = GameOptions<string>;

/** A level's own starts are kept, and any more snakes are placed for it. */
export function withSeats(rules: Rules, seats: number): Rules {
  const { snakes } = rules;
  if (typeof snakes !== 'object') return { ...rules, snakes: seats };
  const starts = Array.from({ length: seats }, (_, seat): SnakeOptions => snakes[seat] ?? {});
  return { ...rules, snakes: starts };
}

/** A level that has starts for several is played by that many. */
export function toRules(setup: Setup, seats: number): Rules {
  const options = toOptions(setup);
  const drawn = setup.level ? countSnakes(options) : 1;
  return withSeats(options, drawn > 1 ? drawn : seats);
}

export const FIRST_SETUP: Setup = { mode: 'party' };
export const FIRST_RULES = toRules(FIRST_SETUP, 4);
