import type { Cause } from './causes';
import type { Food, DefaultFoodKindName } from './entities';

/** Something that a tick caused. */
export type GameEvent<Kind extends string = DefaultFoodKindName> =
  | { type: 'eat'; player: number; food: Food<Kind> }
  | { type: 'die'; player: number; cause: Cause; by?: string }
  | { type: 'win'; player: number };

/** How a twist declares one type of its events. */
export interface EventDefinition {
  /** What a screen reader says. Without it, the event isn't announced. */
  label?: string;
  /** It is bad for the player, and gets a warning sound. */
  harmful?: boolean;
}

/** Something that a twist reports. It may carry any JSON in further fields. */
export interface TwistEvent extends EventDefinition {
  twist: string;
  type: string;
  /** The snake that it concerns, if it doesn't concern all. */
  player?: number;
  [field: string]: unknown;
}
