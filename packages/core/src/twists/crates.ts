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
} from '../twist-kit';

/** Whether a wall, or a piece that is as good as one, stands here. Crates and snakes move on. */
function isFixed(game: TwistGame, cell: Cell | undefined): boolean {
  return game.things(cell).some((thing) => {
    if (thing.type !== 'piece') return thing.type === 'wall';
    const { name, solid, harmful } = game.kind(thing.piece.kind);
    return solid && !harmful && name !== 'crate';
  });
}

/** Where a crate would go, if there is room both for it and for a snake to push it. */
function slide(game: TwistGame, from: Cell, direction: Direction): Cell | undefined {
  const to = neighbour(game.options, from, direction);
  const behind = neighbour(game.options, from, opposite(direction));
  return isFixed(game, to) || isFixed(game, behind) ? undefined : to;
}

function isLoose(game: TwistGame, cell: Cell): boolean {
  return directions.every((direction) => slide(game, cell, direction));
}

/** Against a wall a crate can only slide along it: to a target, to the wall's end, or to nothing. */
function isStuck(game: TwistGame, crate: Cell): boolean {
  const { cols, rows } = game.options;
  return directions.every((direction) => {
    let cell: Cell | undefined = crate;
    for (let steps = 0; cell && steps < Math.max(cols, rows); steps++) {
      if (isLoose(game, cell) || game.piece(cell, 'target')) return false;
      cell = slide(game, cell, direction);
    }
    return true;
  });
}

/** A snake must be able to get behind it, whichever way it is to go. */
function pickCrateCell(game: TwistGame): Cell | undefined {
  const hasRoomRound = (cell: Cell): boolean =>
    directions.every((direction) => {
      const side = neighbour(game.options, cell, direction);
      return (
        !isFixed(game, side) && !isFixed(game, neighbour(game.options, side!, rotate(direction, 1)))
      );
    });
  return game.pickObstacleCell({ where: hasRoomRound });
}

function canTakeCrate(game: TwistGame, cell: Cell | undefined): cell is Cell {
  return game
    .things(cell)
    .every((thing) => thing.type === 'piece' && !game.kind(thing.piece.kind).solid);
}

function makeFood(game: TwistGame, { x, y }: Cell): void {
  const target = game.piece({ x, y }, 'target')!;
  game.removePiece(target);
  game.serve({ kind: 'apple', ...(target.food as Partial<ServedFood>), x, y });
}

/** With nowhere to put the crate, the player gets a food for nothing, so that the game goes on. */
function bringBack(game: TwistGame): void {
  const cell = pickCrateCell(game);
  if (cell) return game.addPiece({ ...cell, kind: 'crate' });
  const [target] = game.pieces({ kind: 'target' }).filter((piece) => !game.food(piece));
  if (target) makeFood(game, target);
}

/** Each food comes as a crate and a target. Pushing any crate onto any target makes the food. */
export const crates = defineTwist({
  name: 'crates',
  version: 1,
  // Before the built-in twists, which are to meet the food only once it is made.
  order: -10,
  label: 'Push a crate onto a target to make food',
  pieces: {
    crate: { glyph: '▣', label: 'Crate', solid: true, wanted: true },
    target: { glyph: '⌖', label: 'Target', wanted: true },
  },
  events: {
    delivered: { label: 'The crate opens' },
    stuck: { label: 'The crate is stuck, and comes back elsewhere' },
  },
  traits: { obstacles: 4, cost: 40 },

  onServe(game, [food]) {
    const cell = pickCrateCell(game);
    if (!cell) return;
    game.removeFood(food);
    game.addPiece({ ...cell, kind: 'crate' });
    // It loses any number, since it will appear right in front of a head.
    const { x, y, number, ...rest } = food;
    game.addPiece({ x, y, kind: 'target', food: rest });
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
      if (!canTakeCrate(game, beyond)) {
        // Another snake got there on the same tick.
        game.removePiece(crate);
        bringBack(game);
      } else if (game.piece(beyond, 'target')) {
        game.removePiece(crate);
        makeFood(game, beyond);
        game.emit('delivered', { player, ...beyond });
      } else {
        game.movePiece(crate, beyond);
      }
    }
  },

  onTick(game) {
    for (const crate of game.pieces({ kind: 'crate' })) {
      if (!isStuck(game, crate)) continue;
      game.removePiece(crate);
      game.emit('stuck', { x: crate.x, y: crate.y });
      bringBack(game);
    }
  },
});
