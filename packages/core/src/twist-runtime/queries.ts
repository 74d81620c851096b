import { copyCell } from '../board/cell';
import { directions } from '../board/direction';
import { oneOf } from '../errors/checks';
import { isNearHead } from '../placement/fairness';
import { isFairObstacleCell } from '../placement/obstacle-cell';
import { hasLastingWall, findReachableArea } from '../placement/reachability';
import { isWayOpen } from '../rules/collisions';
import { bodyOf } from '../state/body';
import { foodAt } from '../state/foods';
import { isFree } from '../state/grid';
import { hasTrait, kindOf } from '../state/kinds';
import { allPieces, pieceAt } from '../state/pieces';
import { deepCopy, toServedFood, thingsAt } from '../state/public-copies';
import type { GameQueries } from '../twist-api/twist-game';
import { addWork } from '../work/count-work';
import type { TwistContext } from './twist-context';

const checkDirection = oneOf(directions);

function hasFields(fields: object): (thing: object) => boolean {
  const wanted = Object.entries(fields);
  return (thing) =>
    wanted.every(([name, value]) => (thing as Record<string, unknown>)[name] === value);
}

export function createQueries(context: TwistContext): GameQueries {
  const { state, cellOrEdge } = context;
  return {
    players() {
      const { snakes } = state();
      addWork(8 + snakes.length * 2);
      return snakes.filter(({ death }) => !death).map(({ player }) => player);
    },
    snake(player) {
      const { head, tail, direction, length, growth, score, eaten, death, layer } =
        context.snake(player);
      return {
        head: copyCell(head),
        tail: copyCell(tail),
        direction,
        length,
        growth,
        score,
        eaten,
        alive: !death,
        layer: layer ?? undefined,
      };
    },
    cells: (player) => bodyOf(state(), context.snake(player)),
    foods({ serving, ...fields } = {}) {
      addWork(16 + state().foods.length * 2);
      const matches = hasFields(fields);
      return state()
        .foods.filter((placed) => (!serving || placed.serving === serving) && matches(placed.food))
        .map(toServedFood);
    },
    pieces: (fields = {}) => deepCopy(allPieces(state()).filter(hasFields(fields))),
    food(cell) {
      const placed = foodAt(state(), cellOrEdge(cell));
      return placed && toServedFood(placed);
    },
    piece(cell, kind) {
      const placed = pieceAt(state(), cellOrEdge(cell), kind);
      return placed && deepCopy(placed.piece);
    },
    things: (cell) => thingsAt(state(), cellOrEdge(cell)),
    kind(of) {
      const thing = typeof of === 'object' && of ? of : { kind: of };
      context.kind(thing.kind);
      return { ...kindOf(state(), thing) };
    },
    isFree: (cell) => isFree(state(), cellOrEdge(cell)),
    isWall: (cell) => hasLastingWall(state(), cellOrEdge(cell)),
    isOpen: (player, direction) =>
      isWayOpen(
        context.currentCall().draft,
        context.snake(player),
        context.check(checkDirection, direction, 'direction'),
      ),
    isNearHead: (cell) => isNearHead(state(), context.cell(cell)),
    mayBlock: (cell) => isFairObstacleCell(state(), context.cell(cell)),
    canReach: (cells) => cells.map(context.cell).some(findReachableArea(state()).includes),
    isDeathless: () => hasTrait(state(), 'deathless'),
  };
}
