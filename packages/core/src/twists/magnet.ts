import { defineTwist, neighbour, type Cell, type Direction, type TwistGame } from '../twist-api';

const TICKS_PER_STEP = 3;

/** The signed distance along one axis. On a wrapping board it is the shorter way around. */
function offset(from: number, to: number, side: number, wrap: boolean): number {
  const straight = to - from;
  const isWrappingShorter = wrap && Math.abs(straight) > side / 2;
  return isWrappingShorter ? straight - Math.sign(straight) * side : straight;
}

/** The directions towards the nearest head, starting with the axis that has further to go. */
function directionsToNearestHead({ options }: TwistGame, from: Cell, heads: Cell[]): Direction[] {
  const { cols, rows, wrap } = options;
  const steps = ({ x, y }: Cell): number => Math.abs(x) + Math.abs(y);
  const { x, y } = heads
    .map((head) => ({
      x: offset(from.x, head.x, cols, wrap),
      y: offset(from.y, head.y, rows, wrap),
    }))
    .reduce((nearest, other) => (steps(other) < steps(nearest) ? other : nearest));

  const ways: Direction[] = [];
  if (x) ways.push(x > 0 ? 'right' : 'left');
  if (y) ways.push(y > 0 ? 'down' : 'up');
  return Math.abs(y) > Math.abs(x) ? ways.reverse() : ways;
}

/** Foods move one cell towards the nearest head every third tick. Harmful foods don't move. */
export const magnet = defineTwist({
  name: 'magnet',
  version: 1,
  label: 'Food creeps towards you',
  traits: { movesFood: true },

  onTick(game) {
    if (game.tick % TICKS_PER_STEP !== 0) return;
    const heads = game.players().map((player) => game.snake(player).head);
    if (!heads.length) return;

    for (const food of game.foods()) {
      if (game.things(food).some((thing) => thing.type === 'food' && thing.harmful)) continue;
      for (const way of directionsToNearestHead(game, food, heads)) {
        if (game.moveFood(food, neighbour(game.options, food, way))) break;
      }
    }
  },
});
