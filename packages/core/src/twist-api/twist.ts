import type { Cell } from '../board/cell';
import type { Crash } from '../entities/causes';
import type { DefaultFoodKindName, Piece, Thing } from '../entities/entities';
import type { EventDefinition } from '../entities/events';
import type { KindDefinition } from '../entities/kinds';
import type { TwistTraits } from '../entities/twist-traits';
import type { TwistName } from '../options/options';
import type { Move, ServedFood, TwistGame } from './twist-game';

/** A food that a snake has just eaten. */
export interface Bite {
  player: number;
  food: ServedFood;
  /** On a meal: which one of the game it is, from 1, counting all snakes together. */
  meal?: number;
}

/** The callbacks of a twist, in the order in which they are called. */
interface TwistHooks<Data, Options> {
  /** Called once, after the walls, the snakes and the listed pieces are placed, and before any food. */
  onSetUp?(game: TwistGame<Data, Options>): void;
  /** A snake is about to begin a life. */
  onSpawn?(game: TwistGame<Data, Options>, snake: { player: number }): void;
  /** A snake is about to move, and can still be steered, redirected, blocked or killed. */
  onMove?(game: TwistGame<Data, Options>, move: Move): void;
  /**
   * Overrules whether a thing stops a head: `true` kills, `false` lets it pass, and `undefined`
   * keeps the default. It is also asked about moves that are never made, so it must change nothing.
   */
  isInTheWay?(game: TwistGame<Data, Options>, move: Move, thing: Thing): boolean | undefined;
  /** A snake is about to die, whatever the cause. `game.block(player)` saves it. */
  onCrash?(game: TwistGame<Data, Options>, crash: Crash & { player: number }): void;
  /** A segment has been taken off a cell. */
  onLeave?(game: TwistGame<Data, Options>, segment: Cell & { player: number }): void;
  /** A segment has been added to a cell. When a snake spawns, this is called for each, tail first. */
  onEnter?(game: TwistGame<Data, Options>, segment: Cell & { player: number }): void;
  /** A snake has eaten any kind of food. */
  onEat?(game: TwistGame<Data, Options>, bite: Bite): void;
  /** Every snake has moved and eaten. This is the place to change bodies. */
  afterMoves?(game: TwistGame<Data, Options>, moves: Move[]): void;
  /** The snakes are in their final positions for this tick. This is the place to add things. */
  onTick?(game: TwistGame<Data, Options>, tick: { moves: Move[]; bites: Bite[] }): void;
  /** A new food has been served. It is the first of `foods`, before any that earlier twists added. */
  onServe?(game: TwistGame<Data, Options>, foods: [ServedFood, ...ServedFood[]]): void;
  /** Some twist has added a food, or a piece where there was none of its kind. */
  onPlace?(game: TwistGame<Data, Options>, thing: Piece | ServedFood): void;
}

/** An extra rule. See `defineTwist`. */
export interface Twist<
  Name extends string = string,
  Data = unknown,
  Food extends string = string,
  Options = unknown,
> extends TwistHooks<Data, Options> {
  /** Its name in options and replays. Use a prefix of your own: `'acme/combo'`. */
  name: Name;
  /** Raise it whenever the twist plays differently. New games get this version. */
  version: number;
  /**
   * The oldest version that it can still play, by reading `game.version` in its hooks. A replay of
   * any other version is refused. By default, `version`.
   */
  oldestVersion?: number;
  /** The defaults of its options, as JSON. A game changes them with `twistOptions`. */
  options?: Options;
  /** Its rule in one line, which is spoken at the start. By default, its name. */
  label?: string;
  /** The JSON that it keeps in the state, as a new game has it. */
  data?: Data;
  /** The kinds of piece that it puts down, by name. */
  pieces?: Readonly<Record<string, KindDefinition>>;
  /** The kinds of food that it puts down, by name. */
  foods?: Readonly<Record<Food, KindDefinition>>;
  /** How the events that it emits are announced, by type. */
  events?: Readonly<Record<string, EventDefinition>>;
  traits?: TwistTraits;
  /** The twists that it can't go with, each with the reason. */
  excludes?: Readonly<Record<string, string>>;
  /**
   * Twists run from the lowest order up, and then by name. The default twists have -7 to -1.
   * @default 0
   */
  order?: number;
  /** Where `@snake/react` keeps its look. The rules never read it. */
  look?: unknown;
}

/** The names that an engine with these twists knows. */
export type TwistNameOf<T> = TwistName | NameOf<T>;

/** The kinds of food that an engine with these twists can serve. */
export type FoodKindOf<T> =
  DefaultFoodKindName | (T extends Twist<string, unknown, infer Kind> ? Kind : never);

type NameOf<T> = T extends { name: infer Name extends string } ? Name : never;
type OptionsOf<T> = T extends { options?: infer Options } ? Partial<Options> : never;

// The conditional type is only there to keep an `Engine<T>` assignable to any other engine.
/** The `twistOptions` that an engine with the twists `T` takes. */
export type TwistOptionsOf<T> = [T] extends [infer All]
  ? { readonly [One in All as NameOf<One>]?: OptionsOf<One> }
  : never;

/**
 * Gives a twist its types. `createEngine` checks it, and makes it known to a game.
 *
 * @example
 * const combo = defineTwist({
 *   name: 'acme/combo',
 *   version: 1,
 *   data: { streak: 0 },
 *   onEat(game, { player }) {
 *     game.addScore(player, game.data.streak);
 *     game.data.streak += 1;
 *   },
 * });
 */
export function defineTwist<
  const Name extends string,
  Data = object,
  Food extends string = never,
  Options = object,
>(
  twist: Twist<Name, Data, Food, Options>,
): Twist<Name, NoInfer<Data>, NoInfer<Food>, NoInfer<Options>> {
  return twist;
}
