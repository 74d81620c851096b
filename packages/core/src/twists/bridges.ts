import {
  defineTwist,
  directions,
  neighbour,
  sameCell,
  type Cell,
  type Direction,
  type TwistGame,
} from '../twist-api';

/** The first cell after a bridge, or after a row of them. It is `undefined` past an edge. */
function landingCellOf(game: TwistGame, bridge: Cell, direction: Direction): Cell | undefined {
  let cell = neighbour(game.options, bridge, direction);
  while (game.piece(cell, 'bridge')) {
    if (sameCell(cell, bridge)) return undefined;
    cell = neighbour(game.options, cell!, direction);
  }
  return cell;
}

function addBridge(game: TwistGame, { x, y }: Cell): void {
  const exits = directions.map((direction) => [
    direction,
    landingCellOf(game, { x, y }, direction),
  ]);
  game.addPiece({ x, y, kind: 'bridge', exits: Object.fromEntries(exits) });
}

/** True if a jump in any direction would land on plain floor. */
function hasRoom(game: TwistGame, cell: Cell): boolean {
  return directions.every((direction) => {
    const side = neighbour(game.options, cell, direction);
    return (
      !game.isWall(side) &&
      !game.things(side).some((thing) => thing.type === 'piece' && thing.piece.exits)
    );
  });
}

/** Every other meal adds a tile that the head jumps over, so a snake can cross its own path. */
export const bridges = defineTwist({
  name: 'bridges',
  version: 1,
  label: 'You leap over bridges, so you can cross your own path',
  pieces: { bridge: { glyph: '∩', label: 'Bridge' } },
  events: { leapt: { label: 'Leap' } },
  traits: { obstacles: 1 },

  onSetUp(game) {
    for (const bridge of game.pieces({ kind: 'bridge' })) addBridge(game, bridge);
  },

  onTick(game, { moves, bites }) {
    for (const { player, from, direction, outcome } of moves) {
      const bridge = game.piece(neighbour(game.options, from, direction), 'bridge');
      if (outcome === 'goes' && bridge?.exits?.[direction]) game.emit('leapt', { player });
    }
    for (const { meal } of bites) {
      if (!meal || meal % 2 !== 0) continue;
      const cell = game.pickObstacleCell({ where: (centre) => hasRoom(game, centre) });
      if (cell) addBridge(game, cell);
    }
  },
});
