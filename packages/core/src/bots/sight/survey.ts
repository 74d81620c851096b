import type { Cell, Shape } from '../../board/cell';
import { neighbourIndex, NOWHERE, toCell, toIndex, type CellIndex } from '../../board/cell-index';
import { directions } from '../../board/direction';
import { walkBody } from '../../state/body';
import { foodAt } from '../../state/foods';
import type { GameState, Snake } from '../../state/game-state';
import { inOtherLayers, isOutOfOrder, kindOf, worthOf } from '../../state/kinds';
import type { Food } from '../../things/things';

/** When a wall opens. */
export const NEVER = 2 ** 30;

/** The board as one snake sees it, in flat arrays that a search can run over. */
export interface View {
  game: GameState;
  snake: Snake;
  head: CellIndex;
  /** Head first. */
  body: CellIndex[];
  /** Four entries for each cell: its neighbours, or the cell itself at an edge. */
  sides: Int32Array;
  /** The first move, counted from 1, on which each cell can be entered. A free one has 0. */
  opensAt: Int32Array;
  /** The food that the snake may eat now, and the pieces that are worth going for. */
  edible: CellIndex[];
}

const knownSides = new WeakMap<Shape, Int32Array>();

function sidesOf(shape: Shape): Int32Array {
  const sides =
    knownSides.get(shape) ??
    new Int32Array(shape.cols * shape.rows * 4).map((_, i) => {
      const side = neighbourIndex(shape, Math.floor(i / 4), directions[i % 4]!);
      return side === NOWHERE ? Math.floor(i / 4) : side;
    });
  knownSides.set(shape, sides);
  return sides;
}

/** A body blocks each of its cells only until the tail has left it. */
export function layBody(opensAt: Int32Array, body: CellIndex[], growth: number): void {
  body.forEach((cell, i) => (opensAt[cell] = body.length - i + growth));
}

export function foodOn(game: GameState, cell: CellIndex): Food<string> | undefined {
  return cell === NOWHERE ? undefined : foodAt(game, toCell(game.options, cell))?.food;
}

/** Bars what is solid or harmful to this snake, and returns the cells of what it wants. */
function markThings(game: GameState, snake: Snake, opensAt: Int32Array): CellIndex[] {
  const wanted: CellIndex[] = [];
  const mark = (thing: Cell & { kind: string; layer?: number }, isDeadly: boolean): void => {
    if (inOtherLayers(thing.layer, snake.layer)) return;
    const kind = kindOf(game, thing);
    const cell = toIndex(game.options, thing);
    if (isDeadly || kind.solid || kind.harmful) opensAt[cell] = NEVER;
    else if (kind.wanted) wanted.push(cell);
  };
  for (const wall of game.walls) opensAt[toIndex(game.options, wall)] = NEVER;
  for (const { food } of game.foods) mark(food, isOutOfOrder(game, food));
  for (const piece of game.pieces.flat()) mark(piece, false);
  return wanted;
}

/** Bars a body's cells until its tail has left them, unless the viewer passes through. */
function markBody(
  game: GameState,
  viewer: Snake,
  snake: Snake,
  growth: number,
  opensAt: Int32Array,
): CellIndex[] {
  const body: CellIndex[] = [];
  walkBody(game, snake, (place, { layer }) => {
    const cell = toIndex(game.options, place);
    const opens = inOtherLayers(layer, viewer.layer) ? 0 : snake.length - body.length + growth;
    opensAt[cell] = Math.max(opensAt[cell]!, opens);
    body.push(cell);
  });
  return body;
}

export function survey(game: GameState, snake: Snake): View {
  const { options } = game;
  const sides = sidesOf(options);
  const opensAt = new Int32Array(options.cols * options.rows);
  const edible = markThings(game, snake, opensAt);

  for (const other of game.snakes) {
    if (other === snake || other.death) continue;
    const head = toIndex(options, other.head);
    const around = [...sides.subarray(head * 4, head * 4 + 4)];
    const mayGain = Math.max(...around.map((cell) => worthOf(game, foodOn(game, cell), 'growth')));
    markBody(game, snake, other, other.growth + mayGain, opensAt);
  }

  const body = markBody(game, snake, snake, snake.growth, opensAt);
  const head = body[0]!;
  // No snake can turn straight back, even if its tail is leaving that cell or a jump emptied it.
  const behind = neighbourIndex(options, head, snake.back);
  if (snake.length > 1 && behind !== NOWHERE) opensAt[behind] = Math.max(opensAt[behind]!, 2);

  return { game, snake, head, body, sides, opensAt, edible };
}

/** The cells that a head can enter on this tick. */
export function openSteps({ sides, opensAt }: View, head: CellIndex): CellIndex[] {
  const around = [...sides.subarray(head * 4, head * 4 + 4)];
  return around.filter((cell) => cell !== head && opensAt[cell]! <= 1);
}
