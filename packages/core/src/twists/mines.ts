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

/** Just long enough for a head that goes straight on to get out on the far side. */
const FUSE_TICKS = 3;

type Mines = {
  /** The mines that are lit, each with the tick on which it goes off. */
  fuses: (Cell & { expires: number })[];
};

/** The 3×3 round a cell, as far as it is on the board. */
function squareRound({ options }: TwistGame, centre: Cell): Cell[] {
  const rim = directions.flatMap((direction) => {
    const side = neighbour(options, centre, direction);
    return [side, side && neighbour(options, side, rotate(direction, 1))];
  });
  return [centre, ...rim.filter((cell) => cell !== undefined)];
}

/** Whether a head can step out of the square from anywhere on its rim. */
function canBeFled(game: TwistGame, mine: Cell): boolean {
  const isWayOut = (cell: Cell | undefined): boolean =>
    !game.isWall(cell) && distance(game.options, mine, cell!) > 1;
  const [, ...rim] = squareRound(game, mine);
  return rim.every(
    (cell) =>
      game.isWall(cell) || directions.some((way) => isWayOut(neighbour(game.options, cell, way))),
  );
}

function plant(game: TwistGame): void {
  const where = (mine: Cell): boolean => canBeFled(game, mine);
  // Its whole square keeps its distance from the heads, if the board is large enough.
  const cell = game.pickObstacleCell({ where, margin: 3 }) ?? game.pickObstacleCell({ where });
  if (cell) game.addPiece({ ...cell, kind: 'mine' });
}

function light(game: TwistGame<Mines>, { x, y }: Cell): void {
  const fuse = { x, y, expires: game.tick + FUSE_TICKS };
  game.data.fuses = [...game.data.fuses.filter((other) => !sameCell(other, fuse)), fuse];
  game.addPiece({ ...fuse, kind: 'mine' });
}

function goOff(game: TwistGame<Mines>, { x, y }: Cell): void {
  game.removePiece({ x, y, kind: 'mine' });
  const cells = squareRound(game, { x, y }).filter((cell) => !game.isWall(cell));
  game.emit('blast', { x, y, cells });
  for (const player of game.players()) {
    if (distance(game.options, game.snake(player).head, { x, y }) <= 1)
      game.kill(player, 'twist', 'mine');
  }
}

/** Shows where each blast will fall. Where two overlap, the earlier one shows. */
function markBlasts(game: TwistGame<Mines>, before: Cell[]): void {
  for (const cell of before.flatMap((mine) => squareRound(game, mine)))
    game.removePiece({ x: cell.x, y: cell.y, kind: 'blast' });
  for (const { expires, ...mine } of [...game.data.fuses].reverse()) {
    for (const cell of squareRound(game, mine)) {
      if (!game.isWall(cell)) game.addPiece({ ...cell, kind: 'blast', expires });
    }
  }
}

/** Whether a head has come out somewhere that its player didn't steer it to. */
function hasJumped(game: TwistGame, { player, from, to, food, outcome }: Move): boolean {
  const isFar = !!food && distance(game.options, from, to!) > 1;
  return outcome === 'goes' && (isFar || !sameCell(game.snake(player).head, to));
}

/** Each meal plants a mine. A head in its 3×3 lights a fuse, and the blast kills a head that is still there. */
export const mines = defineTwist({
  name: 'mines',
  version: 1,
  label: 'Eating plants mines. Get clear of one within three moves',
  data: { fuses: [] } as Mines,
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
      for (const cell of alive ? squareRound(game, head) : []) {
        const mine = game.piece(cell, 'mine');
        // A head that jumps in gets the whole fuse.
        if (!mine || (mine.expires && !hasJumped(game, move))) continue;
        light(game, mine);
        game.emit('lit', { player, ...cell });
      }
    }

    const due = game.data.fuses.filter(({ expires }) => expires <= game.tick);
    if (due.length) game.data.fuses = game.data.fuses.filter((fuse) => !due.includes(fuse));
    for (const mine of due) goOff(game, mine);
    if (game.data.fuses !== before) markBlasts(game, before);
  },

  onTick(game, { bites }) {
    for (const { meal } of bites) if (meal) plant(game);
  },
});
