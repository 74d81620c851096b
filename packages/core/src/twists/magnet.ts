import { defineTwist, neighbour, type Cell, type Direction, type TwistGame } from '../twist-api';

const TICKS_PER_STEP = 3;

/** The signed steps from one place on a line to another, by the shorter way if the line wraps. */
function offset(from: number, to: number, side: number, wrap: boolean): number {
  const straight = to - from;
  const isRoundShorter = wrap && Math.abs(straight) > side / 2;
  return isRoundShorter ? straight - Math.sign(straight) * side : straight;
}

/** The ways that lead closer to the nearest head, the one with further to go first. */
function waysTowards({ options }: TwistGame, from: Cell, heads: Cell[]): Direction[] {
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

/** Foods creep towards the nearest head, a cell every third tick. Those that would harm lie still. */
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
      for (const way of waysTowards(game, food, heads)) {
        if (game.moveFood(food, neighbour(game.options, food, way))) break;
      }
    }
  },
});
