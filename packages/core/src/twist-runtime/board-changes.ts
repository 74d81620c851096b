import { sameCell, type Cell } from '../board/cell';
import type { Food, Light, Piece } from '../entities/entities';
import type { Kind } from '../entities/kinds';
import { checkObject, integer, listOf, number } from '../errors/checks';
import { checkCommonFields, checkPieceTraits } from '../options/check-pieces';
import { MAX_CELLS } from '../options/limits';
import { mayMoveFood } from '../placement/food-cell';
import { destroyFood, destroyPiece } from '../rules/remove-food';
import { serveFood } from '../rules/serve-food';
import type { Draft } from '../state/draft';
import { addFood, foodAt, removeFoods, replaceFood } from '../state/foods';
import type { PlacedFood } from '../state/game-state';
import { addWall, isFree, isWall, occupantsOf } from '../state/grid';
import { addPiece, pieceAt, removePiece } from '../state/pieces';
import { deepCopy, toServedFood } from '../state/public-copies';
import type { BoardChanges, ServedFood } from '../twist-api/twist-game';
import { addWork } from '../work/count-work';
import type { TwistContext } from './twist-context';

export function createBoardChanges(context: TwistContext): BoardChanges {
  const { state } = context;
  const draft = (): Draft => context.currentCall().draft;

  function checkThing<T extends Piece | ServedFood>(thing: T, type: Kind['type']): T {
    addWork(32);
    context.check(checkObject, thing, `a ${type}`);
    context.cell(thing);
    context.kind(thing.kind, type);
    context.check(() => checkCommonFields(state().options, thing, type), thing, type);
    return context.json(thing, `a ${type}`);
  }

  /** @param old The food that it replaces, whose cell it may have. */
  function checkFood(given: ServedFood, old?: PlacedFood): [food: Food<string>, serving: number] {
    const { serving = 0, ...food } = checkThing(given, 'food');
    const isTaken = foodAt(state(), food) || isWall(state(), food);
    if (isTaken && !sameCell(old?.food, food))
      context.throwImpossible(`food on ${food.x},${food.y}, which has a food or a wall`);
    return [food, context.check(integer(0, state().served), serving, 'serving')];
  }

  function findFood(cell: Cell): PlacedFood {
    return (
      foodAt(state(), context.cell(cell)) ??
      context.throwImpossible(`the food on ${cell.x},${cell.y}, where there is none`)
    );
  }

  function checkLight(light: unknown): Light {
    return {
      ...context.cell(light as Light),
      radius: number(0, MAX_CELLS)((light as Light).radius, 'radius'),
    };
  }

  function reportPlaced(thing: Piece | ServedFood): void {
    for (const { twist, game } of draft().twists) twist.onPlace?.(game, deepCopy(thing));
  }

  return {
    addFood(food) {
      addFood(draft(), ...checkFood(food));
      reportPlaced(food);
    },
    serve(food) {
      const { twists } = draft();
      const later = twists.slice(twists.findIndex(({ twist }) => twist === context.twist) + 1);
      serveFood(draft(), ...checkFood(food), later);
    },
    changeFood(cell, fields) {
      const old = findFood(cell);
      replaceFood(draft(), old, ...checkFood({ ...toServedFood(old), ...fields }, old));
    },
    moveFood(from, given) {
      const [old, to] = [findFood(from), context.cellOrEdge(given)];
      if (!to || !isFree(state(), to) || !mayMoveFood(state(), old.food, to)) return false;
      replaceFood(draft(), old, { ...old.food, x: to.x, y: to.y });
      return true;
    },
    removeFood(cell) {
      const { id } = findFood(cell);
      removeFoods(draft(), (placed) => placed.id === id);
    },

    addPiece(given) {
      const piece = checkThing(given, 'piece');
      if (piece.traits !== undefined) context.check(checkPieceTraits, piece.traits, 'traits');
      const isNew = !pieceAt(state(), piece, piece.kind);
      addPiece(draft(), piece);
      if (isNew) reportPlaced(piece);
    },
    movePiece(from, given) {
      const to = context.cell(given);
      const { piece } =
        pieceAt(state(), context.cell(from), from.kind) ??
        context.throwImpossible(`the ${from.kind} on ${from.x},${from.y}, where there is none`);
      removePiece(draft(), piece, piece.kind);
      addPiece(draft(), { ...piece, ...to });
    },
    removePiece: (piece) =>
      removePiece(draft(), context.cell(piece), context.kind(piece.kind, 'piece').name),

    addWall(given) {
      const cell = context.cell(given);
      for (const occupant of occupantsOf(state(), cell)) {
        if (occupant.type === 'food') destroyFood(draft(), occupant);
        if (occupant.type === 'piece') destroyPiece(draft(), occupant.piece);
      }
      addWall(draft(), cell);
    },
    setLights(lights) {
      context.currentCall().twistState.lights =
        lights === null ? null : context.check(listOf(checkLight, 0, MAX_CELLS), lights, 'lights');
    },
  };
}
