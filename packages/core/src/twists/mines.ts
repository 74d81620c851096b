import {
  defineTwist,
  directions,
  distance,
  neighbour,
  rotate,
  sameCell,
  type Cell,
  type Move,
  type TwistGame,
} from '../twist-api';

/** Just long enough for a head that goes straight on to leave the blast zone. */
const FUSE_TICKS = 3;

type MinesData = {
  /** The mines that are lit, each with the tick on which it goes off. */
  fuses: (Cell & { expires: number })[];
};

/** The cells of the 3×3 square around a cell that are on the board, starting with the centre. */
function squareAround({ options }: TwistGame, centre: Cell): Cell[] {
  const cells = [centre];
  for (const direction of directions) {
    const side = neighbour(options, centre, direction);
    const corner = side && neighbour(options, side, rotate(direction, 1));
    if (side) cells.push(side);
    if (corner) cells.push(corner);
  }
  return cells;
}

/** True if a head can step out of the blast zone from every cell of its border. */
function canBeEscaped(game: TwistGame, mine: Cell): boolean {
  const isWayOut = (cell: Cell | undefined): boolean =>
    !game.isWall(cell) && distance(game.options, mine, cell!) > 1;
  const [, ...border] = squareAround(game, mine);
  return border.every(
    (cell) =>
      game.isWall(cell) || directions.some((way) => isWayOut(neighbour(game.options, cell, way))),
  );
}

function plantMine(game: TwistGame): void {
  const where = (mine: Cell): boolean => canBeEscaped(game, mine);
  // Keep the whole blast zone away from the heads, if the board is large enough.
  const cell = game.pickObstacleCell({ where, margin: 3 }) ?? game.pickObstacleCell({ where });
  if (cell) game.addPiece({ ...cell, kind: 'mine' });
}

function lightFuse(game: TwistGame<MinesData>, { x, y }: Cell): void {
  const fuse = { x, y, expires: game.tick + FUSE_TICKS };
  game.data.fuses = [...game.data.fuses.filter((other) => !sameCell(other, fuse)), fuse];
  game.addPiece({ ...fuse, kind: 'mine' });
}

function explode(game: TwistGame<MinesData>, { x, y }: Cell): void {
  game.removePiece({ x, y, kind: 'mine' });
  const cells = squareAround(game, { x, y }).filter((cell) => !game.isWall(cell));
  game.emit('blast', { x, y, cells });
  for (const player of game.players()) {
    if (distance(game.options, game.snake(player).head, { x, y }) <= 1)
      game.kill(player, 'twist', 'mine');
  }
}

/** Marks the blast zones with pieces. Where two overlap, the earlier blast is shown. */
function markBlasts(game: TwistGame<MinesData>, before: Cell[]): void {
  for (const cell of before.flatMap((mine) => squareAround(game, mine)))
    game.removePiece({ x: cell.x, y: cell.y, kind: 'blast' });
  for (const { expires, ...mine } of [...game.data.fuses].reverse()) {
    for (const cell of squareAround(game, mine)) {
      if (!game.isWall(cell)) game.addPiece({ ...cell, kind: 'blast', expires });
    }
  }
}

/** True if a portal or a swap of head and tail has moved the head. */
function hasJumped(game: TwistGame, { player, from, to, food, outcome }: Move): boolean {
  const isFar = !!food && distance(game.options, from, to!) > 1;
  return outcome === 'goes' && (isFar || !sameCell(game.snake(player).head, to));
}

/** Each meal plants a mine. A head in its 3×3 lights a fuse, and the blast kills a head that is still there. */
export const mines = defineTwist({
  name: 'mines',
  version: 1,
  label: 'Eating plants mines. Get clear of one within three moves',
  data: { fuses: [] } as MinesData,
  pieces: {
    mine: { glyph: '✱', label: 'Mine', harmful: true },
    blast: { glyph: '×', label: 'Blast zone', harmful: true },
  },
  events: {
    lit: { label: 'A fuse is lit', harmful: true },
    blast: { label: 'A mine goes off', harmful: true },
  },
  traits: { obstacles: 2 },

  onSetUp(game) {
    for (const { x, y } of game.pieces({ kind: 'mine' })) game.addPiece({ x, y, kind: 'mine' });
    for (const blast of game.pieces({ kind: 'blast' })) game.removePiece(blast);
  },

  afterMoves(game, moves) {
    const before = game.data.fuses;
    for (const move of moves) {
      const { player } = move;
      const { head, alive } = game.snake(player);
      for (const cell of alive ? squareAround(game, head) : []) {
        const mine = game.piece(cell, 'mine');
        // A head that jumps into the zone restarts the fuse.
        if (!mine || (mine.expires && !hasJumped(game, move))) continue;
        lightFuse(game, mine);
        game.emit('lit', { player, ...cell });
      }
    }

    const due = game.data.fuses.filter(({ expires }) => expires <= game.tick);
    if (due.length) game.data.fuses = game.data.fuses.filter((fuse) => !due.includes(fuse));
    for (const mine of due) explode(game, mine);
    if (game.data.fuses !== before) markBlasts(game, before);
  },

  onTick(game, { bites }) {
    for (const { meal } of bites) if (meal) plantMine(game);
  },
});
