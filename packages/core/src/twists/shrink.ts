import {
  countSnakes,
  defineTwist,
  directions,
  findRegion,
  opposite,
  type Cell,
  type Direction,
  type Thing,
  type TwistGame,
} from '../twist-api';

const REST_TICKS = 24;
const WARNING_TICKS = 16;
/** How much longer the walls wait when a shield or another twist saves a caught snake. */
const GRACE_TICKS = 4;
/** Unless they must force a winner, the walls stop at this width, or at half the board. */
const MIN_WIDTH = 6;
/** An arena of more cells than this isn't searched for parts that are cut off. */
const SEARCH_LIMIT = 1024;

type ShrinkData = {
  /** How many rows or columns have closed on each side. */
  closed: Record<Direction, number>;
  /** The side that closes next, or `null` once the walls have stopped. */
  side: Direction | null;
  /** The tick on which that side closes. */
  due: number;
};
type Game = TwistGame<ShrinkData>;
/** A rectangle, from its top left cell. */
type Bounds = Cell & { cols: number; rows: number };

function boundsOf({ options, data: { closed } }: Game): Bounds {
  const [cols, rows] = [
    options.cols - closed.left - closed.right,
    options.rows - closed.up - closed.down,
  ];
  return { x: closed.left, y: closed.up, cols, rows };
}

function cellsIn({ x, y, cols, rows }: Bounds): Cell[] {
  return Array.from({ length: cols * rows }, (_, i) => ({
    x: x + (i % cols),
    y: y + Math.floor(i / cols),
  }));
}

/** The outermost open row or column on a side. */
function lineOn(game: Game, side: Direction): Cell[] {
  const bounds = boundsOf(game);
  const { x, y, cols, rows } = bounds;
  const line = {
    up: { rows: 1 },
    right: { cols: 1, x: x + cols - 1 },
    down: { rows: 1, y: y + rows - 1 },
    left: { cols: 1 },
  }[side];
  return cellsIn({ ...bounds, ...line });
}

/** The next side clockwise that can still close. */
function nextSide(game: Game, last: Direction): Direction | null {
  const mustEnd = countSnakes(game.options) > 1 && !game.isDeathless();
  const bounds = boundsOf(game);
  if (!bounds.cols || !bounds.rows) return null;
  const canClose = (side: Direction): boolean => {
    const across = side === 'up' || side === 'down' ? 'rows' : 'cols';
    const half = Math.max(Math.ceil(game.options[across] / 2), 2);
    return mustEnd || bounds[across] > Math.min(MIN_WIDTH, half);
  };
  const after = directions.indexOf(last) + 1;
  return [...directions.slice(after), ...directions.slice(0, after)].find(canClose) ?? null;
}

function isWall(game: Game, cell: Cell): boolean {
  return game.things(cell).some(({ type }) => type === 'wall');
}

function segmentsOn(game: Game, cell: Cell): Extract<Thing, { type: 'segment' }>[] {
  return game.things(cell).filter((thing) => thing.type === 'segment');
}

function markClosingLine(game: Game, side: Direction): void {
  const warning = { kind: 'closing', heading: opposite(side), expires: game.data.due };
  for (const cell of lineOn(game, side)) {
    if (!isWall(game, cell)) game.addPiece({ ...cell, ...warning });
  }
}

/** Builds walls. A body is cut off at its first cell among them, but a dead snake stays visible. */
function buildWalls(game: Game, cells: Cell[]): void {
  for (const { player, index } of cells.flatMap((cell) => segmentsOn(game, cell))) {
    game.shrink(player, Math.max(game.snake(player).length - index, 0));
  }
  for (const cell of cells) if (!segmentsOn(game, cell).length) game.addWall(cell);
}

/** Together with other walls, a closed side can cut off part of the arena. This fills that part. */
function fillCutOff(game: Game, side: Direction): void {
  const bounds = boundsOf(game);
  const heads = game.players().map((player) => game.snake(player).head);
  if (!heads.length || bounds.cols * bounds.rows > SEARCH_LIMIT) return;
  if (!lineOn(game, side).some((cell) => isWall(game, cell))) return;

  const isFloor = (cell: Cell): boolean => !isWall(game, cell);
  const reach = findRegion(game.options, heads, isFloor, Infinity)!;
  buildWalls(
    game,
    cellsIn(bounds).filter((cell) => !reach.has(cell) && isFloor(cell)),
  );
}

function closeSide(game: Game, side: Direction): void {
  const { data } = game;
  const caught = (): number[] =>
    game.players().filter((player) => game.piece(game.snake(player).head, 'closing'));
  for (const player of caught()) game.kill(player, 'wall');
  if (caught().length) {
    data.due += GRACE_TICKS;
    return markClosingLine(game, side);
  }

  buildWalls(game, game.pieces({ kind: 'closing' }));
  data.closed[side]++;
  fillCutOff(game, side);
  game.emit('closed', { side });
  data.side = nextSide(game, side);
  data.due += REST_TICKS + WARNING_TICKS;
}

/**
 * The walls close in, a side at a time, after a clear warning. With several snakes they leave
 * nothing, which forces an ending.
 */
export const shrink = defineTwist({
  name: 'shrink',
  version: 1,
  // Runs after the twists that move a head or a piece, since the walls may then catch it.
  order: 8,
  label: 'The walls close in',
  data: {
    closed: { up: 0, right: 0, down: 0, left: 0 },
    side: null,
    due: REST_TICKS + WARNING_TICKS,
  } as ShrinkData,
  pieces: { closing: { glyph: '▨', label: 'Closing wall', harmful: true } },
  events: {
    closing: { label: 'A wall is about to close in', harmful: true },
    closed: { label: 'The wall has closed in' },
  },
  traits: { shortens: true },

  onSetUp(game) {
    game.data.side = nextSide(game, 'left');
  },

  afterMoves(game) {
    const { side, due } = game.data;
    if (side && game.tick === due) closeSide(game, side);
    if (side && game.tick === due - WARNING_TICKS) {
      markClosingLine(game, side);
      game.emit('closing', { side });
    }
  },
});
