import {
  defineTwist,
  distance,
  neighbour,
  rotate,
  sameCell,
  type Cell,
  type Direction,
  type Thing,
  type TwistGame,
} from '../twist-api';

/** How far a start may be moved sideways, in the order in which these are tried. */
const SHIFTS = [0, -2, 2, -1, 1];
const ROOM_AHEAD = 3;

function reflect({ options }: TwistGame, { x, y }: Cell): Cell {
  return { x: options.cols - 1 - x, y: options.rows - 1 - y };
}

function segmentsOn(game: TwistGame, cell: Cell): Extract<Thing, { type: 'segment' }>[] {
  return game.things(cell).filter((thing) => thing.type === 'segment');
}

/** Makes the cell opposite this one show the segments that lie here now. */
function showOpposite(game: TwistGame, cell: Cell): void {
  const segments = segmentsOn(game, cell);
  const piece = { ...reflect(game, cell), kind: 'reflection' };
  if (!segments.length) return game.removePiece(piece);
  const layers = new Set(segments.map(({ layer }) => layer));
  const layer = layers.size === 1 ? segments[0]!.layer : undefined;
  game.addPiece({ ...piece, layer, players: segments.map(({ player }) => player) });
}

/** The cell that both heads would enter at once. Among walls they may, lest a corridor be shut. */
function findPivot(game: TwistGame): Cell | undefined {
  const centre = { x: (game.options.cols - 1) / 2, y: (game.options.rows - 1) / 2 };
  if (!Number.isInteger(centre.x) || !Number.isInteger(centre.y)) return;
  const round = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].flatMap((dy) => game.things({ x: centre.x + dx, y: centre.y + dy })),
  );
  return round.some(({ type }) => type === 'wall') ? undefined : centre;
}

function walk(
  game: TwistGame,
  from: Cell | undefined,
  direction: Direction,
  steps: number,
): Cell | undefined {
  if (!from || !steps) return from;
  return walk(game, neighbour(game.options, from, direction), direction, steps - 1);
}

/** A snake's cells and then its first steps, moved sideways, if there is room for all that. */
function shiftedLane(game: TwistGame, player: number, shift: number): Cell[] | undefined {
  const { direction } = game.snake(player);
  const side = rotate(direction, Math.sign(shift));
  const body = game.cells(player).map((cell) => walk(game, cell, side, Math.abs(shift)));
  const ahead = Array.from({ length: ROOM_AHEAD }, (_, i) => walk(game, body[0], direction, i + 1));
  const lane = [...body, ...ahead.filter((cell) => cell)];
  if (shift === 0) return lane as Cell[];

  const rivals = game.players().filter((other) => other !== player);
  const isClear = (cell: Cell | undefined): cell is Cell =>
    game.isFree(cell) && rivals.every((other) => !isAbreast(game, other, cell!));
  return lane.every(isClear) ? lane : undefined;
}

function isAbreast(game: TwistGame, player: number, cell: Cell): boolean {
  return distance(game.options, game.snake(player).head, cell) <= 1;
}

/** Whether a start and its reflection overlap, or would run into each other head on. */
function meetsReflection(game: TwistGame, lane: Cell[], direction: Direction): boolean {
  const [head, twin] = [lane[0]!, reflect(game, lane[0]!)];
  const isAcross = direction === 'left' || direction === 'right';
  const taken = new Set(lane.map(({ x, y }) => `${x},${y}`));
  return (
    (isAcross ? head.y === twin.y : head.x === twin.x) ||
    lane.map((cell) => reflect(game, cell)).some(({ x, y }) => taken.has(`${x},${y}`))
  );
}

function hasListedStart(game: TwistGame, player: number): boolean {
  const { snakes } = game.options;
  const listed = typeof snakes === 'number' ? undefined : snakes[player]!.cells;
  return sameCell(listed?.[0], game.snake(player).head);
}

/**
 * A second snake copies yours, turned half round the centre. Either head eats for you, and touching
 * it kills. It is only a reflection: walls, poison and other snakes pass through it.
 */
export const mirror = defineTwist({
  name: 'mirror',
  version: 1,
  // After the twists that give a segment its layer, which its reflection shares.
  order: 5,
  label: 'Your reflection eats for you, and touching it kills',
  pieces: {
    reflection: { glyph: '◌', label: 'Reflection', solid: true, harmful: true, cause: 'self' },
    pivot: { glyph: '✛', label: 'Centre of the mirror', solid: true, harmful: true, cause: 'self' },
  },

  onSetUp(game) {
    const pivot = findPivot(game);
    if (pivot) game.addPiece({ ...pivot, kind: 'pivot' });
  },

  // The usual starts lie on the middle row, or opposite each other, which are the worst here.
  onSpawn(game, { player }) {
    if (hasListedStart(game, player)) return;
    const { direction, length } = game.snake(player);
    const lanes = SHIFTS.flatMap((shift) => {
      const lane = shiftedLane(game, player, shift);
      return lane && !meetsReflection(game, lane, direction) ? [lane] : [];
    });
    const liesOnNobody = (lane: Cell[]): boolean =>
      lane.every((cell) =>
        segmentsOn(game, reflect(game, cell)).every((segment) => segment.player === player),
      );
    const lane = lanes.find(liesOnNobody) ?? lanes[0];
    if (lane) game.placeSnake(player, lane.slice(0, length), direction);
  },

  onEnter: showOpposite,
  onLeave: showOpposite,

  isInTheWay(game, { player, food }, thing) {
    // One that a level has listed reflects nobody, and stops everybody.
    if (thing.type !== 'piece' || thing.piece.kind !== 'reflection' || !thing.piece.players) return;
    const { length, growth, layer } = game.snake(player);
    const staying = growth || food ? length : length - 1;
    const touches = segmentsOn(game, reflect(game, thing.piece)).some(
      (segment) =>
        segment.player === player &&
        (segment.index === 0 || segment.index < staying) &&
        (segment.layer === undefined || segment.layer === layer),
    );
    return touches ? undefined : false;
  },

  afterMoves(game, moves) {
    for (const { player, to, outcome } of moves) {
      if (outcome !== 'goes') continue;
      const cell = reflect(game, to!);
      if (game.things(cell).some((thing) => thing.type === 'food' && !thing.harmful))
        game.feed(player, cell);
    }
  },
});
