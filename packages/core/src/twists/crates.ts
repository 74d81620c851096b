import {
  defineTwist,
  directions,
  neighbour,
  opposite,
  type Cell,
  type Direction,
  type Piece,
  type ServedFood,
  type TwistGame,
} from '../twist-api';

/** A crate that can be pushed to more cells than this is assumed to be able to reach a target. */
const MAX_SEARCH_CELLS = 512;
/** New walls can trap a crate that isn't being pushed, so one crate is checked this often. */
const TICKS_PER_CHECK = 16;

/**
 * True if neither a crate nor a head can stop here. Crates and snakes move, so they don't count.
 */
function isPermanentlyBlocked(game: TwistGame, cell: Cell | undefined): boolean {
  if (game.isFree(cell)) return false;
  if (game.isWall(cell)) return !game.piece(cell, 'crate');
  return game.things(cell).some((thing) => thing.type === 'piece' && thing.piece.exits);
}

function step(game: TwistGame, from: Cell | undefined, way: Direction): Cell | undefined {
  const to = from && neighbour(game.options, from, way);
  return isPermanentlyBlocked(game, to) ? undefined : to;
}

/** True if there is room both for the crate ahead and for a snake behind it. */
function canPush(game: TwistGame, crate: Cell, way: Direction): boolean {
  return !!step(game, crate, opposite(way)) && !!step(game, crate, way);
}

/** The reverse of `canPush`: true if the crate could have been pushed here from that side. */
function canPull(game: TwistGame, crate: Cell, way: Direction): boolean {
  return !!step(game, step(game, crate, way), way);
}

/** Every cell that repeated moves can take a crate to, nearest first. */
function* reachableCells(
  { options }: TwistGame,
  start: Cell,
  canMove: (from: Cell, way: Direction) => boolean,
): Generator<Cell> {
  const indexOf = ({ x, y }: Cell): number => y * options.cols + x;
  const seen = new Map([[indexOf(start), start]]);
  for (const from of seen.values()) {
    yield from;
    for (const way of directions) {
      const to = neighbour(options, from, way);
      if (to && !seen.has(indexOf(to)) && canMove(from, way)) seen.set(indexOf(to), to);
    }
  }
}

function isOpenOnAllSides(game: TwistGame, cell: Cell): boolean {
  return directions.every((way) => step(game, cell, way));
}

function isStuck(game: TwistGame, crate: Cell): boolean {
  // In a doorway, the crate itself may keep the snakes from getting behind it.
  const canGetBehind = (way: Direction): boolean =>
    game.canReach([step(game, crate, opposite(way))!]);
  const canMove = (from: Cell, way: Direction): boolean =>
    canPush(game, from, way) &&
    (from !== crate || isOpenOnAllSides(game, crate) || canGetBehind(way));
  let count = 0;
  for (const cell of reachableCells(game, crate, canMove)) {
    if (game.piece(cell, 'target') || ++count > MAX_SEARCH_CELLS) return false;
  }
  return true;
}

/** A fair cell from which a crate can be pushed to the target, away from walls if possible. */
function pickCrateCell(game: TwistGame, target: Cell): Cell | undefined {
  const cells: Cell[] = [];
  for (const cell of reachableCells(game, target, (from, way) => canPull(game, from, way))) {
    if (game.isFree(cell) && cells.push(cell) === MAX_SEARCH_CELLS) break;
  }
  const first = game.random(cells.length || 1);
  const shuffled = [...cells.slice(first), ...cells.slice(0, first)];
  return (
    shuffled.find((cell) => isOpenOnAllSides(game, cell) && game.mayBlock(cell)) ??
    shuffled.find(game.mayBlock)
  );
}

function canTakeCrate(game: TwistGame, cell: Cell | undefined): cell is Cell {
  return game
    .things(cell)
    .every(
      (thing) => thing.type === 'piece' && !thing.piece.exits && !game.kind(thing.piece).solid,
    );
}

/** A crate would hide a deadly piece under it, so that piece is removed. */
function removeDeadlyPieces(game: TwistGame, cell: Cell): void {
  for (const thing of game.things(cell)) {
    if (thing.type === 'piece' && thing.piece.deadlySides) game.removePiece(thing.piece);
  }
}

/** Replaces a crate and a target with their food, on `cell`. */
function deliver(game: TwistGame, crate: Piece, target: Piece, { x, y }: Cell = target): void {
  const { serving, food } = target;
  game.removePiece(crate);
  game.removePiece(target);
  // The crate that was served with this target now belongs to the target that is left over.
  const [spare] = serving ? game.pieces({ kind: 'crate', serving }) : [];
  if (spare) game.addPiece({ ...spare, serving: crate.serving });
  game.serve({ kind: 'apple', ...(food as Partial<ServedFood>), x, y, serving });
}

/** The target's cell or, if a snake or anything else is on it, another one. */
function pickDeliveryCell(game: TwistGame, target: Piece): Cell | undefined {
  // Version 1 put the food under a snake too.
  if (game.version < 2) return game.food(target) ? undefined : target;
  return game.things(target).length === 1 ? target : game.pickFoodCell();
}

/** Moves a stuck crate to a new cell. If there is none, the food is served without a push. */
function relocateCrate(game: TwistGame, crate: Piece): void {
  const targets = game.pieces({ kind: 'target' });
  const target = targets.find(({ serving }) => serving === crate.serving) ?? targets[0];
  game.removePiece(crate);
  if (!target) return;
  game.emit('stuck', { x: crate.x, y: crate.y });
  const cell = pickCrateCell(game, target);
  if (cell) return game.addPiece({ ...crate, x: cell.x, y: cell.y });
  const foodCell = pickDeliveryCell(game, target);
  if (foodCell) deliver(game, crate, target, foodCell);
  // On a full board, the crate stays until the next check.
  else if (game.version >= 2) game.addPiece(crate);
}

function relocateIfStuck(game: TwistGame, crate: Piece): void {
  if (isStuck(game, crate) && game.pieces({ kind: 'target' }).length) relocateCrate(game, crate);
}

/** Each food comes as a crate and a target. Pushing any crate onto any target makes the food. */
export const crates = defineTwist({
  name: 'crates',
  version: 2,
  oldestVersion: 1,
  // Runs before the default twists, so that they see the food only after it is delivered.
  order: -10,
  label: 'Push a crate onto a target to make food',
  pieces: {
    crate: { glyph: '▣', label: 'Crate', solid: true, wanted: true, pushTo: 'target' },
    target: { glyph: '⊕', label: 'Target', wanted: true },
  },
  events: {
    delivered: { label: 'The crate opens' },
    stuck: { label: 'The crate is stuck, and comes back elsewhere' },
  },
  traits: { obstacles: 4 },

  onSetUp(game) {
    const count = (kind: string): number => game.pieces({ kind }).length;
    // Each food takes a crate and a target, so the scarcer kind says how many foods will come.
    const scarcer = count('crate') < count('target') ? 'crate' : 'target';
    for (const { x, y, kind } of game.pieces()) {
      if (kind !== 'crate' && kind !== 'target') continue;
      game.addPiece({ x, y, kind, food: kind === scarcer ? {} : undefined });
    }
  },

  onServe(game, [served]) {
    // The food loses its number: it will appear right in front of a head, so it must be safe.
    const { x, y, serving, number, ...food } = served;
    const cell = pickCrateCell(game, { x, y });
    if (!cell) return;
    game.removeFood(served);
    game.addPiece({ ...cell, kind: 'crate', serving });
    game.addPiece({ x, y, kind: 'target', serving, food });
  },

  isInTheWay(game, { direction }, thing) {
    if (thing.type !== 'piece' || thing.piece.kind !== 'crate') return undefined;
    return canTakeCrate(game, neighbour(game.options, thing.piece, direction)) ? false : undefined;
  },

  afterMoves(game, moves) {
    for (const { player, to, direction, outcome } of moves) {
      const crate = outcome === 'goes' && game.piece(to, 'crate');
      if (!crate) continue;
      const beyond = neighbour(game.options, crate, direction);
      const target = game.piece(beyond, 'target');
      if (!canTakeCrate(game, beyond)) {
        // Another snake moved behind the crate on the same tick.
        relocateCrate(game, crate);
      } else if (target) {
        deliver(game, crate, target);
        game.emit('delivered', { player, ...beyond });
      } else {
        removeDeadlyPieces(game, beyond);
        game.movePiece(crate, beyond);
        if (!isOpenOnAllSides(game, beyond)) relocateIfStuck(game, { ...crate, ...beyond });
      }
    }
  },

  onTick(game) {
    if (game.tick % TICKS_PER_CHECK !== 1) return;
    const all = game.pieces({ kind: 'crate' });
    const crate = all[Math.floor(game.tick / TICKS_PER_CHECK) % all.length];
    if (crate) relocateIfStuck(game, crate);
  },
});
