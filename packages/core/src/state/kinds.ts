import type { Food, Piece } from '../entities/entities';
import { defaultCause, type Kind } from '../entities/kinds';
import type { TwistTraits } from '../entities/twist-traits';
import { addWork } from '../work/count-work';
import type { GameState } from './game-state';

export function findKind({ kinds }: GameState, name: string): Kind | undefined {
  addWork(2 + kinds.length);
  return kinds.find((kind) => kind.name === name);
}

/** The traits of a food or a piece on the board: its kind's, overridden by a piece's own. */
export function kindOf(state: GameState, thing: Pick<Piece, 'kind' | 'traits'>): Kind {
  const kind = findKind(state, thing.kind)!;
  if (!thing.traits || kind.type !== 'piece') return kind;
  addWork(16);
  const hasDefaultCause = kind.cause === defaultCause(kind.harmful);
  const cause = hasDefaultCause ? defaultCause(thing.traits.harmful ?? kind.harmful) : kind.cause;
  return { ...kind, cause, ...thing.traits };
}

/** Meals make a snake grow, count towards the goal, and are replaced. */
export function isMeal(state: GameState, food: Food<string> | undefined): boolean {
  return !!food && kindOf(state, food).meal;
}

export function isOutOfOrder({ nextNumber }: GameState, food: Food<string> | undefined): boolean {
  return !!food?.number && food.number !== nextNumber;
}

/** Whether the board can ever hold a numbered food whose turn hasn't come. */
export function hasWrongFood({ options }: GameState): boolean {
  const { ordered, count, everyTicks } = options.food;
  return ordered && (count > 1 || !!everyTicks);
}

export function isHarmful(state: GameState, food: Food<string>): boolean {
  return kindOf(state, food).harmful || isOutOfOrder(state, food);
}

/** What eating a food gives. Only meals give anything. */
export function rewardOf(
  state: GameState,
  food: Food<string> | undefined,
  what: 'points' | 'growth',
): number {
  if (!food || !isMeal(state, food)) return 0;
  const rules = state.options.food;
  addWork((rules.varieties?.length ?? 0) / 2);
  return rules.varieties?.find(({ name }) => name === food.variety)?.[what] ?? rules[what];
}

/** Whether any of the game's twists has this trait. */
export function hasTrait({ twists }: GameState, trait: keyof TwistTraits): boolean {
  addWork(twists.length * 2);
  return twists.some(({ traits }) => traits[trait]);
}

/** Whether two things pass through each other. A thing with no layer is in every layer. */
export function inDifferentLayers(
  a: number | null | undefined,
  b: number | null | undefined,
): boolean {
  return typeof a === 'number' && typeof b === 'number' && a !== b;
}
