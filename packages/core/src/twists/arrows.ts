import {
  defineTwist,
  directions,
  neighbour,
  opposite,
  sameCell,
  type Cell,
  type Direction,
  type TwistGame,
} from '../twist-api';

type ArrowsData = {
  /** For each player, the direction it would go in if it didn't turn. */
  courses: Direction[];
};

function addArrow(game: TwistGame, { x, y }: Cell, heading: Direction): void {
  // A head that enters from the side that the arrow points to is going against it.
  game.addPiece({ x, y, kind: 'arrow', heading, steers: true, deadlySides: [heading] });
}

function hasWantedPiece(game: TwistGame, cell: Cell): boolean {
  return game.things(cell).some((thing) => thing.type === 'piece' && game.kind(thing.piece).wanted);
}

/** Each turn leaves an arrow, which forces that direction once. Entering against it kills. */
export const arrows = defineTwist({
  name: 'arrows',
  version: 1,
  // Runs first, so that the other twists see the direction that the arrow forces.
  order: -12,
  label: 'Each turn leaves an arrow that forces its way once. Going against it kills',
  data: { courses: [] } as ArrowsData,
  pieces: { arrow: { glyph: '➤', label: 'Arrow' } },
  events: { forced: {} },

  onSetUp(game) {
    for (const arrow of game.pieces({ kind: 'arrow' })) {
      const open = (['right', ...directions] as const).find(
        (way) => !game.isWall(neighbour(game.options, arrow, way)),
      );
      addArrow(game, arrow, arrow.heading ?? open ?? 'right');
    }
  },

  onSpawn(game, { player }) {
    game.data.courses[player] = game.snake(player).direction;
  },

  onMove(game, { player, from }) {
    const arrow = game.piece(from, 'arrow');
    if (!arrow) return;
    game.removePiece(arrow);
    game.steer(player, arrow.heading!);
    game.data.courses[player] = game.snake(player).direction;
  },

  isInTheWay(_game, { direction }, thing) {
    if (thing.type !== 'piece' || thing.piece.kind !== 'arrow') return undefined;
    return thing.piece.heading === opposite(direction) || undefined;
  },

  onTick(game, { moves }) {
    const { courses } = game.data;
    for (const { player, from, to, direction, outcome } of moves) {
      // When nothing kills, a snake could wait between arrows for ever, so remove the one it faces.
      const faced = outcome === 'waits' && game.isDeathless() && game.piece(to, 'arrow');
      if (faced && faced.heading === opposite(direction)) game.removePiece(faced);
      if (outcome !== 'goes') continue;
      if (direction !== courses[player] && !hasWantedPiece(game, from))
        addArrow(game, from, direction);

      const snake = game.snake(player);
      courses[player] = snake.direction;
      const arrow = game.piece(snake.head, 'arrow');
      if (!arrow) continue;
      if (sameCell(snake.head, to)) {
        game.steer(player, arrow.heading!);
        game.emit('forced', { player, heading: arrow.heading });
      } else {
        // The head and tail have just swapped, so the player didn't steer onto this arrow.
        game.removePiece(arrow);
      }
    }
  },
});
