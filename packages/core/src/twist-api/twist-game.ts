import type { Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Cause } from '../entities/causes';
import type { Food, Light, Piece, Thing } from '../entities/entities';
import type { Kind } from '../entities/kinds';
import type { ResolvedOptions } from '../options/options';

/** A food as a twist sees it. A twist may keep any JSON in further fields. */
export interface ServedFood extends Food<string> {
  /**
   * Foods that came together share this number. When the meal among them is eaten they all go, and
   * a new one is served. A food without it isn't replaced.
   */
  serving?: number;
  [field: string]: unknown;
}

/** What one snake does on this tick. Every move is checked for collisions before any is made. */
export interface Move {
  player: number;
  direction: Direction;
  from: Cell;
  /** `undefined` is past an edge. */
  to: Cell | undefined;
  /** What it eats, if it gets there. */
  food: ServedFood | undefined;
  /** A snake that waits doesn't move at all on this tick. */
  outcome: 'goes' | 'waits' | 'dies';
}

/** A snake's ends and figures, without its list of cells. */
interface SnakeSummary {
  head: Cell;
  tail: Cell;
  direction: Direction;
  length: number;
  /** Moves for which its tail will still stay put. */
  growth: number;
  score: number;
  eaten: number;
  alive: boolean;
  layer: number | undefined;
}

interface CellRequest {
  /** Makes the choice depend on the seed and this key alone, as in `random`. */
  key?: string;
  /** Only a cell for which this returns true is chosen. */
  where?: (cell: Cell) => boolean;
}

/** What a twist can ask. Every answer is a copy, so changing it changes nothing. */
export interface GameQueries {
  /** The players that are alive. */
  players(): number[];
  snake(player: number): SnakeSummary;
  /** A snake's cells, head first. It walks the body, so don't call it on every tick. */
  cells(player: number): Cell[];
  /** All the foods, or those whose fields equal these, such as `{ kind: 'apple' }`. Oldest first. */
  foods(fields?: Partial<ServedFood>): ServedFood[];
  /** All the pieces, or those whose fields equal these. Row by row. */
  pieces(fields?: Partial<Piece>): Piece[];
  food(cell: Cell | undefined): ServedFood | undefined;
  piece(cell: Cell | undefined, kind: string): Piece | undefined;
  /** All that lies on a cell. Past an edge is a wall. */
  things(cell: Cell | undefined): Thing[];
  /** The traits of a kind. Given a piece in place of a name, it includes the piece's own traits. */
  kind(of: string | Pick<Piece, 'kind' | 'traits'>): Kind;
  /** Whether nothing lies on a cell. One that is walled off from every snake is never free. */
  isFree(cell: Cell | undefined): boolean;
  /** Whether a cell is past an edge, or has a wall or a permanent piece that counts as one. */
  isWall(cell: Cell | undefined): boolean;
  /** Whether a snake could go this way if everything else stood still. */
  isOpen(player: number, direction: Direction): boolean;
  /** Whether a cell is within two steps of a head, where nothing deadly should appear. */
  isNearHead(cell: Cell): boolean;
  /** Whether an obstacle here would be fair: not near a head, cutting no route, making no dead end. */
  mayBlock(cell: Cell): boolean;
  /** Whether walls let a head get to any of these cells. It searches, so don't ask on every tick. */
  canReach(cells: readonly Cell[]): boolean;
  /** Whether one of the game's twists saves every snake from dying. */
  isDeathless(): boolean;
}

/**
 * Random choices that follow from the seed. Each `pick` gives a free cell, or `undefined` if it
 * finds none.
 */
export interface RandomChoices {
  /**
   * A whole number from 0 up to, but not including, `bound`. Without a key, it is the next in this
   * twist's own sequence. With a key, such as `'mine 3'`, it depends on the seed and the key alone.
   */
  random(bound: number, key?: string): number;
  /** Any free cell, each equally likely. */
  pickCell(request?: CellRequest): Cell | undefined;
  /** A cell for something that must be fetched, chosen as the rules choose one for food. */
  pickFoodCell(request?: CellRequest): Cell | undefined;
  /**
   * A fair cell for something that must be avoided: more than `margin` steps from every head, and
   * never fewer than two, where it cuts no route and makes no dead end. It tries 256 cells.
   */
  pickObstacleCell(request?: CellRequest & { margin?: number }): Cell | undefined;
}

/** What a twist can add to the board and remove from it. */
export interface BoardChanges {
  /** Puts down a food, on a cell that has no food or wall. */
  addFood(food: ServedFood): void;
  /** Puts down a food as the rules do: the twists that run after this one get `onServe`. */
  serve(food: ServedFood): void;
  /** Sets fields of the food on a cell. `undefined` removes one. */
  changeFood(cell: Cell, fields: Partial<ServedFood>): void;
  /** Moves a food, unless that cell isn't free or the move would be unfair. Says whether it did. */
  moveFood(from: Cell, to: Cell | undefined): boolean;
  /** Takes a food away. Nothing replaces it. */
  removeFood(cell: Cell): void;
  /** Puts down a piece, in place of any of its kind on that cell. */
  addPiece(piece: Piece): void;
  movePiece(piece: Cell & { kind: string }, to: Cell): void;
  /** Takes a piece away, if it is there. */
  removePiece(piece: Cell & { kind: string }): void;
  /** Adds a permanent wall. A meal there is served again, pieces are removed, and a snake may leave. */
  addWall(cell: Cell): void;
  /** Makes the board dark except for these lights. `null` ends the darkness. */
  setLights(lights: readonly Light[] | null): void;
}

/**
 * What a twist can do to a snake. Only `setLayer` and `addScore` do anything to a dead one. Bodies are
 * being moved during `onEnter` and `onLeave`, so those hooks may only use these two and `grow`.
 */
export interface SnakeChanges {
  /** Turns it at once, unless that is into its neck. In `onMove`, the move follows. */
  steer(player: number, direction: Direction): void;
  /** In `onMove`: its head comes out on this cell instead, and then turns to an open side. */
  redirect(player: number, to: Cell): void;
  /** In `onMove` or `onCrash`: it waits where it is, unharmed. */
  block(player: number): void;
  /** Kills it, unless a twist saves it. By default the cause is `'twist'`, by this twist. */
  kill(player: number, cause?: Cause, by?: string): void;
  /** Once the snakes have moved: it eats the food on a cell, wherever its head is. */
  feed(player: number, cell: Cell): void;
  /** Makes it grow by this many cells, one with each move. */
  grow(player: number, cells: number): void;
  /** Takes cells off its tail at once, down to the head at most. */
  shrink(player: number, cells: number): void;
  /** Swaps its head and tail, and turns the new head to an open side. */
  reverse(player: number): void;
  /** Moves it to these cells, head first. */
  placeSnake(player: number, cells: readonly Cell[], direction: Direction): void;
  /**
   * Sets the layer of its head and its next segments. It passes through whatever is in another
   * layer. Given a cell, this sets only the layer of its segment on that cell.
   */
  setLayer(player: number, layer: number, cell?: Cell): void;
  /** Adds a whole number of points, which may be negative. */
  addScore(player: number, points: number): void;
}

/** What a twist can do to the game as a whole. */
export interface GameChanges {
  /** Runs the game this many times as fast, from 0.1 to 10, until it is set again. */
  setPace(pace: number): void;
  /** Reports something, for `selectTwistEvents`. */
  emit(type: string, fields?: { player?: number; [field: string]: unknown }): void;
  /** Ends the game with this tick. A lone snake that is named as the winner has `won`. */
  end(winner?: number): void;
}

/** A game as a twist sees it, in cells and players. It works only while one of its hooks runs. */
export interface TwistGame<Data = unknown, Options = unknown>
  extends GameQueries, RandomChoices, BoardChanges, SnakeChanges, GameChanges {
  readonly options: Readonly<ResolvedOptions<string>>;
  /** The twist's own options: those in `options.twistOptions`, and its defaults for the rest. */
  readonly twistOptions: Readonly<Options>;
  /** The version of the twist to play. In a stored game it can be older than the twist's own. */
  readonly version: number;
  /** The tick being played, from 1. It is 0 while the game is set up. */
  readonly tick: number;
  /** The twist's own JSON. It may be changed in place, which doesn't affect earlier states. */
  data: Data;
}
