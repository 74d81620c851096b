import {
  defineTwist,
  directions,
  neighbour,
  opposite,
  rotate,
  type Cell,
  type Direction,
  type ServedFood,
  type TwistGame,
} from '../twist-api';

/** With more foods than this, they are checked less often, so that the average cost is the same. */
const FOODS_PER_TICK = 4;

type ThornsData = {
  /** The tick on which the foods are next checked. */
  nextCheck: number;
};

function isPassable(game: TwistGame, cell: Cell | undefined): cell is Cell {
  if (game.isFree(cell)) return true;
  const isHarmfulFood = game.things(cell).some((thing) => thing.type === 'food' && thing.harmful);
  return !isHarmfulFood && !game.isWall(cell);
}

/** A food's open sides, in groups that are connected around its corners. */
function approachesTo(game: TwistGame, food: Cell): Direction[][] {
  const sideOf = (direction: Direction, from = food): Cell | undefined =>
    neighbour(game.options, from, direction);
  const sides = directions.filter((side) => isPassable(game, sideOf(side)));
  const joinsNext = (side: Direction): boolean =>
    sides.includes(side) &&
    sides.includes(rotate(side, 1)) &&
    isPassable(game, sideOf(rotate(side, 1), sideOf(side)));
  const groupFrom = (side: Direction): Direction[] =>
    joinsNext(side) ? [side, ...groupFrom(rotate(side, 1))] : [side];

  const firsts = sides.filter((side) => !joinsNext(rotate(side, -1)));
  return sides.length && !firsts.length ? [sides] : firsts.map(groupFrom);
}

/** Whether a head could come in by this side within two steps. */
function facesHead(game: TwistGame, food: Cell, side: Direction): boolean {
  const entrance = neighbour(game.options, food, side);
  if (!entrance || !game.isNearHead(food)) return false;
  return [entrance, ...directions.map((way) => neighbour(game.options, entrance, way))]
    .flatMap(game.things)
    .some((thing) => thing.type === 'segment' && thing.index === 0);
}

function growThorns(game: TwistGame, food: ServedFood): void {
  const approaches = approachesTo(game, food);
  const isExposed = (side: Direction): boolean => facesHead(game, food, side);
  const waysIn = approaches.map(
    (sides) => sides.find(isExposed) ?? sides[game.random(sides.length)],
  );
  const spare = directions.filter((side) => !waysIn.includes(side) && !isExposed(side));
  // Thorns that face a wall have no effect, so other sides are preferred.
  const useful = spare.filter((side) => approaches.flat().includes(side));
  const choices = useful.length ? useful : spare;
  const count = 1 + game.random(3);
  while (choices.length > count) choices.splice(game.random(choices.length), 1);
  game.changeFood(food, { deadlySides: choices });
}

function needsNewThorns(game: TwistGame, food: ServedFood): boolean {
  const { deadlySides = [] } = food;
  const isShut = (sides: Direction[]): boolean => sides.every((side) => deadlySides.includes(side));
  return deadlySides.length ? approachesTo(game, food).some(isShut) : !game.isNearHead(food);
}

/** One to three sides of each meal kill. A way in is always open, and the thorns go with the meal. */
export const thorns = defineTwist({
  name: 'thorns',
  version: 1,
  // Runs after the twists that may move a food or build next to it.
  order: 5,
  label: 'Food has thorns. Come at it from a bare side',
  data: { nextCheck: 0 } as ThornsData,

  onServe(game, foods) {
    for (const food of foods) if (game.kind(food.kind).meal) growThorns(game, food);
  },

  // Check the food that is eaten, not the cell: a portal brings the head out on another food.
  isInTheWay(_game, { food, direction }, thing) {
    return (thing.type === 'food' && food?.deadlySides?.includes(opposite(direction))) || undefined;
  },

  onTick(game) {
    if (game.tick < game.data.nextCheck) return;
    const foods = game.foods();
    game.data.nextCheck = game.tick + Math.ceil(foods.length / FOODS_PER_TICK);
    for (const food of foods) {
      if (game.kind(food.kind).meal && needsNewThorns(game, food)) growThorns(game, food);
    }
  },
});
