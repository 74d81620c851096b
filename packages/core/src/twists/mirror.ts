import {
  defineTwist,
  distance,
  neighbour,
  opposite,
  rotate,
  sameCell,
  type Cell,
  type Direction,
  type Thing,
  type TwistGame,
} from '../twist-api';

/** How far a start is moved to its right and forwards. Negative is left and backwards. */
type Shift = [sideways: number, forwards: number];

/** The shifts to try, in order. */
const SIDEWAYS_SHIFTS = [0, -2, 2, -1, 1].map((sideways): Shift => [sideways, 0]);
/** From version 2, these are tried too, if none of the others gives a safe start. */
const WIDER_SHIFTS = [0, -1, 1, -2, 2, -3, 3].flatMap((forwards) =>
  [-1, 1, -2, 2, -3, 3, -4, 4, 0].map((sideways): Shift => [sideways, forwards]),
);
const ROOM_AHEAD = 3;
/** A head that is this far from anything deadly leaves a player time to react. */
const SAFE_DISTANCE = 3;

function reflect({ options }: TwistGame, { x, y }: Cell): Cell {
  return { x: options.cols - 1 - x, y: options.rows - 1 - y };
}

function segmentsOn(game: TwistGame, cell: Cell): Extract<Thing, { type: 'segment' }>[] {
  return game.things(cell).filter((thing) => thing.type === 'segment');
}

/** Updates the reflection of one cell to match the segments that are on it now. */
function updateReflection(game: TwistGame, cell: Cell): void {
  const segments = segmentsOn(game, cell);
  const { x, y } = reflect(game, cell);
  if (!segments.length) return game.removePiece({ x, y, kind: 'reflection' });
  const layers = new Set(segments.map(({ layer }) => layer));
  const layer = layers.size === 1 ? segments[0]!.layer : undefined;
  game.addPiece({ x, y, kind: 'reflection', layer, players: segments.map(({ player }) => player) });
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

/** The cell so many steps away, which is the opposite way if `steps` is negative. */
function walk(
  game: TwistGame,
  from: Cell | undefined,
  direction: Direction,
  steps: number,
): Cell | undefined {
  if (!from || !steps) return from;
  if (steps < 0) return walk(game, from, opposite(direction), -steps);
  return walk(game, neighbour(game.options, from, direction), direction, steps - 1);
}

/** A snake's cells followed by its first steps, shifted, if all of those cells are empty. */
function shiftedStart(
  game: TwistGame,
  player: number,
  [sideways, forwards]: Shift,
  isEmpty: (cell: Cell | undefined) => boolean,
): Cell[] | undefined {
  const { direction } = game.snake(player);
  const body = game
    .cells(player)
    .map((cell) =>
      walk(game, walk(game, cell, rotate(direction, 1), sideways), direction, forwards),
    );
  const ahead = Array.from({ length: ROOM_AHEAD }, (_, i) => walk(game, body[0], direction, i + 1));
  const path = [...body, ...ahead.filter((cell) => cell)];
  if (!sideways && !forwards) return path as Cell[];
  if (forwards > 0 && ahead.includes(undefined)) return;

  const rivals = game.players().filter((other) => other !== player);
  const isClear = (cell: Cell | undefined): cell is Cell =>
    isEmpty(cell) && rivals.every((other) => !isNextToHead(game, other, cell!));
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

/** How far a start's head is from its reflection and from the pivot, up to `SAFE_DISTANCE`. */
function clearanceOf(game: TwistGame, body: Cell[]): number {
  const pivot = findPivot(game);
  const hazards = [...body.map((cell) => reflect(game, cell)), ...(pivot ? [pivot] : [])];
  return hazards.reduce(
    (least, cell) => Math.min(least, distance(game.options, body[0]!, cell)),
    SAFE_DISTANCE,
  );
}

/** A start that the options list stays. But a preset's is moved if it is too near its reflection. */
function mayMoveStart(game: TwistGame, player: number): boolean {
  if (!hasListedStart(game, player)) return true;
  const isPreset = game.version >= 2 && game.options.preset !== 'classic';
  return isPreset && clearanceOf(game, game.cells(player)) < SAFE_DISTANCE;
}

/** The shifted starts that don't run into their own reflection. */
function usableStarts(
  game: TwistGame,
  player: number,
  shifts: Shift[],
  isEmpty: (cell: Cell | undefined) => boolean,
): Cell[][] {
  const { direction } = game.snake(player);
  return shifts.flatMap((shift) => {
    const path = shiftedStart(game, player, shift, isEmpty);
    return path && !meetsReflection(game, path, direction) ? [path] : [];
  });
}

/** The usable starts that have the most clearance. Version 1 didn't measure it. */
function safestStarts(game: TwistGame, player: number): Cell[][] {
  const paths = usableStarts(game, player, SIDEWAYS_SHIFTS, game.isFree);
  if (game.version < 2) return paths;

  const { length } = game.snake(player);
  const clearance = (path: Cell[]): number => clearanceOf(game, path.slice(0, length));
  const movesWithSnake = (thing: Thing): boolean =>
    (thing.type === 'segment' && thing.player === player) ||
    (thing.type === 'piece' && (!!thing.piece.fleeting || !!thing.piece.players));
  if (!paths.some((path) => clearance(path) === SAFE_DISTANCE)) {
    const isEmpty = (cell: Cell | undefined): boolean =>
      game.isFree(cell) ||
      (game.things(cell).length > 0 && game.things(cell).every(movesWithSnake));
    paths.push(...usableStarts(game, player, WIDER_SHIFTS, isEmpty));
  }
  const most = Math.max(...paths.map(clearance));
  // Staying put is better than a start where the first key can kill.
  if (most < Math.min(clearanceOf(game, game.cells(player)), 2)) return [];
  return paths.filter((path) => clearance(path) === most);
}

/**
 * A reflection copies your snake, rotated 180° around the centre. Either head eats for you, and
 * touching the reflection kills. Walls, poison and other snakes don't affect it.
 */
export const mirror = defineTwist({
  name: 'mirror',
  version: 2,
  oldestVersion: 1,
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
    if (!mayMoveStart(game, player)) return;
    const { direction, length } = game.snake(player);
    const avoidsOtherSnakes = (path: Cell[]): boolean =>
      path.every((cell) =>
        segmentsOn(game, reflect(game, cell)).every((segment) => segment.player === player),
      );
    const safest = safestStarts(game, player);
    const path = safest.find(avoidsOtherSnakes) ?? safest[0];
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
