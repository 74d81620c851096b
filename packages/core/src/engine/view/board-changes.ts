import { sameCell, type Cell } from '../../board/cell';
import { checkObject, integer, listOf, number } from '../../errors/checks';
import { checkWays } from '../../options/check-options';
import { MAX_CELLS } from '../../options/limits';
import { mayMoveFood } from '../../placing/food-cell';
import { clearFood, clearPiece } from '../../rules/eat';
import { serve } from '../../rules/serve';
import { copy, describeFood } from '../../state/describe';
import type { Draft } from '../../state/draft';
import { addFood, foodAt, removeFoods, replaceFood } from '../../state/foods';
import type { PlacedFood } from '../../state/game-state';
import { buildWall, isFree, isWall, occupantsOf } from '../../state/grid';
import { addPiece, pieceAt, removePiece } from '../../state/pieces';
import type { Kind } from '../../things/kinds';
import type { Food, Light, Piece } from '../../things/things';
import type { BoardChanges, ServedFood } from '../../twist-kit/twist-game';
import type { Desk } from './desk';

export function boardChanges(desk: Desk): BoardChanges {
  const { state } = desk;
  const draft = (): Draft => desk.current().draft;

  function checkThing<T extends Piece | ServedFood>(thing: T, type: Kind['type']): T {
    desk.check(checkObject, thing, `a ${type}`);
    desk.cell(thing);
    desk.kind(thing.kind, type);
    desk.check(() => checkWays(state().options, thing, type), thing, type);
    return desk.json(thing, `a ${type}`);
  }

  /** @param old The food that it replaces, whose cell it may have. */
  function checkFood(given: ServedFood, old?: PlacedFood): [food: Food<string>, serving: number] {
    const { serving = 0, ...food } = checkThing(given, 'food');
    const isTaken = foodAt(state(), food) || isWall(state(), food);
    if (isTaken && !sameCell(old?.food, food))
      desk.refuse(`food on ${food.x},${food.y}, which has a food or a wall`);
    return [food, desk.check(integer(0, state().served), serving, 'serving')];
  }

  function findFood(cell: Cell): PlacedFood {
    return (
      foodAt(state(), desk.cell(cell)) ??
      desk.refuse(`the food on ${cell.x},${cell.y}, where there is none`)
    );
  }

  function checkLight(light: unknown): Light {
    return {
      ...desk.cell(light as Light),
      radius: number(0, MAX_CELLS)((light as Light).radius, 'radius'),
    };
  }

  function reportPlaced(thing: Piece | ServedFood): void {
    for (const { twist, game } of draft().twists) twist.onPlace?.(game, copy(thing));
  }

  return {
    addFood(food) {
      addFood(draft(), ...checkFood(food));
      reportPlaced(food);
    },
    serve(food) {
      const { twists } = draft();
      const later = twists.slice(twists.findIndex(({ twist }) => twist === desk.twist) + 1);
      serve(draft(), ...checkFood(food), later);
    },
    changeFood(cell, fields) {
      const old = findFood(cell);
      replaceFood(draft(), old, ...checkFood({ ...describeFood(old), ...fields }, old));
    },
    moveFood(from, given) {
      const [old, to] = [findFood(from), desk.cellOrEdge(given)];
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
      const isNew = !pieceAt(state(), piece, piece.kind);
      addPiece(draft(), piece);
      if (isNew) reportPlaced(piece);
    },
    movePiece(from, given) {
      const to = desk.cell(given);
      const { piece } =
        pieceAt(state(), desk.cell(from), from.kind) ??
        desk.refuse(`the ${from.kind} on ${from.x},${from.y}, where there is none`);
      removePiece(draft(), piece, piece.kind);
      addPiece(draft(), { ...piece, ...to });
    },
    removePiece: (piece) =>
      removePiece(draft(), desk.cell(piece), desk.kind(piece.kind, 'piece').name),

    addWall(given) {
      const cell = desk.cell(given);
      for (const occupant of occupantsOf(state(), cell)) {
        if (occupant.type === 'food') clearFood(draft(), occupant);
        if (occupant.type === 'piece') clearPiece(draft(), occupant.piece);
      }
      buildWall(draft(), cell);
    },
    setLights(lights) {
      desk.current().own.lights =
        lights === null ? null : desk.check(listOf(checkLight, 0, MAX_CELLS), lights, 'lights');
    },
  };
}
