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

/** Updates the reflection of one cell to match the segments that are on it now. */
function updateReflection(game: TwistGame, cell: Cell): void {
  const segments = segmentsOn(game, cell);
  const piece = { ...reflect(game, cell), kind: 'reflection' };
  if (!segments.length) return game.removePiece(piece);
  const layers = new Set(segments.map(({ layer }) => layer));
  const layer = layers.size === 1 ? segments[0]!.layer : undefined;
  game.addPiece({ ...piece, layer, players: segments.map(({ player }) => player) });
}

/**
 * The centre cell, which both heads would enter at once. It stays open if it is next to a wall,
 * since blocking it could close a corridor.
 */
function findPivot(game: TwistGame): Cell | undefined {
  const centre = { x: (game.options.cols - 1) / 2, y: (game.options.rows - 1) / 2 };
  if (!Number.isInteger(centre.x) || !Number.isInteger(centre.y)) return;
  const around = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].flatMap((dy) => game.things({ x: centre.x + dx, y: centre.y + dy })),
  );
  return around.some(({ type }) => type === 'wall') ? undefined : centre;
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

/** A snake's cells followed by its first steps, moved sideways, if all of those cells are free. */
function shiftedStart(game: TwistGame, player: number, shift: number): Cell[] | undefined {
  const { direction } = game.snake(player);
  const side = rotate(direction, Math.sign(shift));
  const body = game.cells(player).map((cell) => walk(game, cell, side, Math.abs(shift)));
  const ahead = Array.from({ length: ROOM_AHEAD }, (_, i) => walk(game, body[0], direction, i + 1));
  const path = [...body, ...ahead.filter((cell) => cell)];
  if (shift === 0) return path as Cell[];

  const rivals = game.players().filter((other) => other !== player);
  const isClear = (cell: Cell | undefined): cell is Cell =>
    game.isFree(cell) && rivals.every((other) => !isNextToHead(game, other, cell!));
  return path.every(isClear) ? path : undefined;
}

function isNextToHead(game: TwistGame, player: number, cell: Cell): boolean {
  return distance(game.options, game.snake(player).head, cell) <= 1;
}

/** True if a start and its reflection overlap, or would run into each other head on. */
function meetsReflection(game: TwistGame, path: Cell[], direction: Direction): boolean {
  const [head, twin] = [path[0]!, reflect(game, path[0]!)];
  const isAcross = direction === 'left' || direction === 'right';
  const taken = new Set(path.map(({ x, y }) => `${x},${y}`));
  return (
    (isAcross ? head.y === twin.y : head.x === twin.x) ||
    path.map((cell) => reflect(game, cell)).some(({ x, y }) => taken.has(`${x},${y}`))
  );
}

function hasListedStart(game: TwistGame, player: number): boolean {
  const { snakes } = game.options;
  const listed = typeof snakes === 'number' ? undefined : snakes[player]!.cells;
  return sameCell(listed?.[0], game.snake(player).head);
}

/**
 * A reflection copies your snake, rotated 180° around the centre. Either head eats for you, and
 * touching the reflection kills. Walls, poison and other snakes don't affect it.
 */
export const mirror = defineTwist({
  name: 'mirror',
  version: 1,
  // Runs after the twists that set a segment's layer, since the reflection copies it.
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

  // The default starts are on the middle row or opposite each other, where reflections hit them.
  onSpawn(game, { player }) {
    if (hasListedStart(game, player)) return;
    const { direction, length } = game.snake(player);
    const paths = SHIFTS.flatMap((shift) => {
      const path = shiftedStart(game, player, shift);
      return path && !meetsReflection(game, path, direction) ? [path] : [];
    });
    const avoidsOtherSnakes = (path: Cell[]): boolean =>
      path.every((cell) =>
        segmentsOn(game, reflect(game, cell)).every((segment) => segment.player === player),
      );
    const path = paths.find(avoidsOtherSnakes) ?? paths[0];
    if (path) game.placeSnake(player, path.slice(0, length), direction);
  },

  onEnter: updateReflection,
  onLeave: updateReflection,

  isInTheWay(game, { player, food }, thing) {
    // A reflection from the `pieces` option belongs to no snake, and blocks all of them.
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
