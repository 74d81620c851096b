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

/** A crate that can be pushed to more cells than this is taken to get wherever it has to. */
const MOST_CELLS = 512;
/** Walls may grow round a crate that lies still, so one of them is looked at this often. */
const TICKS_PER_LOOK = 16;

/** Whether neither a crate nor a head can stop here. Crates and snakes move on, so they don't count. */
function isFixed(game: TwistGame, cell: Cell | undefined): boolean {
  if (game.isFree(cell)) return false;
  if (game.isWall(cell)) return !game.piece(cell, 'crate');
  return game.things(cell).some((thing) => thing.type === 'piece' && thing.piece.exits);
}

function step(game: TwistGame, from: Cell | undefined, way: Direction): Cell | undefined {
  const to = from && neighbour(game.options, from, way);
  return isFixed(game, to) ? undefined : to;
}

/** Where a push takes a crate, if there is room both for it and for the snake behind it. */
function push(game: TwistGame, crate: Cell, way: Direction): Cell | undefined {
  return step(game, crate, opposite(way)) && step(game, crate, way);
}

/** The other way round: where it can have been pushed from. */
function pull(game: TwistGame, crate: Cell, way: Direction): Cell | undefined {
  const from = step(game, crate, way);
  return step(game, from, way) && from;
}

/** Every cell to which such moves take a crate, nearest first. */
function* roam(
  start: Cell,
  move: (from: Cell, way: Direction) => Cell | undefined,
): Generator<Cell> {
  const seen = new Map([[`${start.x},${start.y}`, start]]);
  for (const from of seen.values()) {
    yield from;
    for (const way of directions) {
      const to = move(from, way);
      if (to && !seen.has(`${to.x},${to.y}`)) seen.set(`${to.x},${to.y}`, to);
    }
  }
}

function isLoose(game: TwistGame, cell: Cell): boolean {
  return directions.every((way) => step(game, cell, way));
}

function isStuck(game: TwistGame, crate: Cell): boolean {
  // In a doorway, a crate itself keeps the snakes from its far side.
  const canGetBehind = (way: Direction): boolean =>
    game.canReach([step(game, crate, opposite(way))!]);
  const move = (from: Cell, way: Direction): Cell | undefined => {
    const to = push(game, from, way);
    return to && from === crate && !isLoose(game, crate) && !canGetBehind(way) ? undefined : to;
  };
  let count = 0;
  for (const cell of roam(crate, move)) {
    if (game.piece(cell, 'target') || ++count > MOST_CELLS) return false;
  }
  return true;
}

/** A fair cell from which a crate can be pushed to a target, and clear of the walls if one is. */
function pickCrateCell(game: TwistGame, target: Cell): Cell | undefined {
  const cells: Cell[] = [];
  for (const cell of roam(target, (from, way) => pull(game, from, way))) {
    if (game.isFree(cell) && cells.push(cell) === MOST_CELLS) break;
  }
  const first = game.random(cells.length || 1);
  const shuffled = [...cells.slice(first), ...cells.slice(0, first)];
  return (
    shuffled.find((cell) => isLoose(game, cell) && game.mayBlock(cell)) ??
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

/** A crate would hide a piece that can kill, so it sweeps that away. */
function sweep(game: TwistGame, cell: Cell): void {
  for (const thing of game.things(cell)) {
    if (thing.type === 'piece' && thing.piece.deadlySides) game.removePiece(thing.piece);
  }
}

function deliver(game: TwistGame, crate: Piece, target: Piece): void {
  const { x, y, serving, food } = target;
  game.removePiece(crate);
  game.removePiece(target);
  // The crate that came with this target now belongs with the one that is left over.
  const [spare] = serving ? game.pieces({ kind: 'crate', serving }) : [];
  if (spare) game.addPiece({ ...spare, serving: crate.serving });
  game.serve({ kind: 'apple', ...(food as Partial<ServedFood>), x, y, serving });
}

/** With nowhere to put the crate, the player gets a food for nothing, so that the game goes on. */
function bringBack(game: TwistGame, crate: Piece): void {
  const targets = game.pieces({ kind: 'target' });
  const target = targets.find(({ serving }) => serving === crate.serving) ?? targets[0];
  game.removePiece(crate);
  if (!target) return;
  game.emit('stuck', { x: crate.x, y: crate.y });
  const cell = pickCrateCell(game, target);
  if (cell) game.addPiece({ ...crate, x: cell.x, y: cell.y });
  else if (!game.food(target)) deliver(game, crate, target);
}

function freeIfStuck(game: TwistGame, crate: Piece): void {
  if (isStuck(game, crate) && game.pieces({ kind: 'target' }).length) bringBack(game, crate);
}

/** Each food comes as a crate and a target. Pushing any crate onto any target makes the food. */
export const crates = defineTwist({
  name: 'crates',
  version: 1,
  // Before the default twists, which are to meet the food only once it is made.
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
    // It loses any number, since it will appear right in front of a head.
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
        // Another snake got there on the same tick.
        bringBack(game, crate);
      } else if (target) {
        deliver(game, crate, target);
        game.emit('delivered', { player, ...beyond });
      } else {
        sweep(game, beyond);
        game.movePiece(crate, beyond);
        if (!isLoose(game, beyond)) freeIfStuck(game, { ...crate, ...beyond });
      }
    }
  },

  onTick(game) {
    if (game.tick % TICKS_PER_LOOK !== 1) return;
    const all = game.pieces({ kind: 'crate' });
    const crate = all[Math.floor(game.tick / TICKS_PER_LOOK) % all.length];
    if (crate) freeIfStuck(game, crate);
  },
});
