import {
  defineTwist,
  neighbour,
  rotate,
  sameCell,
  type Cell,
  type Direction,
  type TwistGame,
} from '../twist-kit';

/** A start is moved sideways by the first of these that keeps it clear of every reflection. */
const SHIFTS = [0, -2, 2, -1, 1];
const ROOM_AHEAD = 3;

function reflect({ options }: TwistGame, { x, y }: Cell): Cell {
  return { x: options.cols - 1 - x, y: options.rows - 1 - y };
}

/** Whose segments a cell reflects: a player for each. */
function playersAt(game: TwistGame, cell: Cell | undefined): number[] {
  return (game.piece(cell, 'reflection')?.players ?? []) as number[];
}

function setPlayers(game: TwistGame, cell: Cell, players: number[]): void {
  const piece = { ...cell, kind: 'reflection', players };
  if (players.length) game.addPiece(piece);
  else game.removePiece(piece);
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

/** A snake's cells, moved sideways, if neither they nor its first steps there meet anything. */
function shiftedStart(game: TwistGame, player: number, shift: number): Cell[] | undefined {
  const { direction } = game.snake(player);
  const side = rotate(direction, Math.sign(shift));
  const body = game.cells(player).map((cell) => walk(game, cell, side, Math.abs(shift)));
  const ahead = Array.from({ length: ROOM_AHEAD }, (_, i) => walk(game, body[0], direction, i + 1));
  const isOwn = (cell: Cell | undefined): boolean =>
    game.things(cell).every((thing) => thing.type === 'segment' && thing.player === player);
  if (shift !== 0 && ![...body, ...ahead].every(isOwn)) return;

  const lane = [...body, ...ahead].filter((cell) => cell !== undefined);
  const taken = new Set(lane.map(({ x, y }) => `${x},${y}`));
  const meetsSnake = (cell: Cell): boolean =>
    taken.has(`${cell.x},${cell.y}`) ||
    game.things(cell).some((thing) => thing.type === 'segment' && thing.player !== player);
  const [head, twin] = [lane[0]!, reflect(game, lane[0]!)];
  const isHeadOn =
    direction === 'left' || direction === 'right' ? head.y === twin.y : head.x === twin.x;
  return isHeadOn || lane.some((cell) => meetsSnake(reflect(game, cell)))
    ? undefined
    : (body as Cell[]);
}

/**
 * A second snake copies yours, turned half round the centre. Either head eats for you, and touching
 * it kills. It is only a reflection: walls, poison and other snakes pass through it.
 */
export const mirror = defineTwist({
  name: 'mirror',
  version: 1,
  label: 'Your reflection eats for you, and touching it kills',
  pieces: {
    reflection: { glyph: '◌', label: 'Reflection', solid: true, harmful: true, cause: 'self' },
  },
  traits: { cost: 30 },

  onSpawn(game, { player }) {
    for (const shift of SHIFTS) {
      const cells = shiftedStart(game, player, shift);
      if (cells) return game.placeSnake(player, cells, game.snake(player).direction);
    }
  },

  onEnter(game, segment) {
    const cell = reflect(game, segment);
    setPlayers(game, cell, [...playersAt(game, cell), segment.player]);
  },

  onLeave(game, segment) {
    const cell = reflect(game, segment);
    const players = playersAt(game, cell);
    players.splice(players.indexOf(segment.player), 1);
    setPlayers(game, cell, players);
  },

  onMove(game, { player, to }) {
    // On a board with a centre cell, both heads would enter it at once.
    if (to && sameCell(to, reflect(game, to))) game.kill(player, 'self', 'reflection');
  },

  isInTheWay(game, { player, to, food }, thing) {
    if (thing.type !== 'piece' || thing.piece.kind !== 'reflection') return undefined;
    const { tail, growth, length } = game.snake(player);
    const isTailLeaving = length > 1 && !growth && !food && sameCell(to, reflect(game, tail));
    const segments = playersAt(game, to).filter((owner) => owner === player).length;
    return segments > (isTailLeaving ? 1 : 0) ? undefined : false;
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
