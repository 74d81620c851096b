import {
  defineTwist,
  neighbour,
  opposite,
  rotate,
  type Cell,
  type Direction,
  type TwistGame,
} from '../twist-api';

/** The directions through a gate. Its second lane is a quarter turn clockwise from its first. */
const HEADINGS = ['right', 'up'] as const;

function otherLane({ options }: TwistGame, cell: Cell, heading: Direction): Cell | undefined {
  return neighbour({ ...options, wrap: false }, cell, rotate(heading, 1));
}

function addGate(game: TwistGame, first: Cell, heading: Direction): void {
  const lanes = [{ x: first.x, y: first.y }, otherLane(game, first, heading)!];
  lanes.forEach((lane, i) => {
    const exit = lanes[1 - i];
    const exits = { [heading]: exit, [opposite(heading)]: exit };
    game.addPiece({ ...lane, kind: 'gate', heading, exits });
  });
}

/** True if both lanes are free and have plain floor at both ends. */
function hasRoom(game: TwistGame, first: Cell, heading: Direction): boolean {
  const isPlain = (cell: Cell | undefined): boolean =>
    !game.isWall(cell) &&
    !game.things(cell).some((thing) => thing.type === 'piece' && thing.piece.exits);
  const isClear = (lane: Cell | undefined): boolean =>
    game.isFree(lane) &&
    !game.isNearHead(lane!) &&
    [heading, opposite(heading)].every((way) => isPlain(neighbour(game.options, lane!, way)));
  return isClear(first) && isClear(otherLane(game, first, heading));
}

function placeGate(game: TwistGame): void {
  const firstChoice = game.random(2);
  for (const heading of [HEADINGS[firstChoice]!, HEADINGS[1 - firstChoice]!]) {
    const cell = game.pickObstacleCell({ where: (first) => hasRoom(game, first, heading) });
    if (cell) return addGate(game, cell, heading);
  }
}

/** Pairs up the gates in the `pieces` option. A single one gets a second lane on a free cell. */
function pairListedGates(game: TwistGame): void {
  const listed = game.pieces({ kind: 'gate' });
  for (const { x, y } of listed) game.addPiece({ x, y, kind: 'gate' });
  const isSingle = (cell: Cell | undefined): boolean => {
    const piece = game.piece(cell, 'gate');
    return !!piece && !piece.exits;
  };

  for (const piece of listed) {
    if (!isSingle(piece)) continue;
    const headings = piece.heading
      ? [piece.heading, opposite(piece.heading)]
      : [...HEADINGS, ...HEADINGS.map(opposite)];
    const heading =
      headings.find((way) => isSingle(otherLane(game, piece, way))) ??
      headings.find((way) => game.isFree(otherLane(game, piece, way)));
    if (heading) addGate(game, piece, heading);
    else game.removePiece(piece);
  }
}

/** Every other meal adds a gate two lanes wide. Going through it swaps your lane. */
export const gates = defineTwist({
  name: 'gates',
  version: 1,
  label: 'Going through a gate swaps your lane',
  pieces: { gate: { glyph: '╬', label: 'Gate' } },
  events: { swapped: { label: 'Other lane' } },
  traits: { obstacles: 2 },

  onSetUp: pairListedGates,

  onTick(game, { moves, bites }) {
    for (const { player, from, direction, outcome } of moves) {
      const gate = game.piece(neighbour(game.options, from, direction), 'gate');
      if (outcome === 'goes' && gate?.exits?.[direction]) game.emit('swapped', { player });
    }
    for (const { meal } of bites) if (meal && meal % 2 === 0) placeGate(game);
  },
});
