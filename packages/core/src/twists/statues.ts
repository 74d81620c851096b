import {
  defineTwist,
  directions,
  neighbour,
  type Cell,
  type Piece,
  type TwistGame,
} from '../twist-api';

/** A stone with this many cracks is removed at the next meal. */
const MAX_CRACKS = 2;

type StatuesData = {
  /** True if the snakes may have been cut off from the food since the last check. */
  needsCheck: boolean;
};

/** A stone for each cell of a body, except where it would cover a piece that the snake needs. */
function stonesUnder(game: TwistGame, player: number): Piece[] {
  return game.cells(player).flatMap(({ x, y }) => {
    const things = game.things({ x, y });
    if (things.some((thing) => thing.type === 'piece' && game.kind(thing.piece).wanted)) return [];
    const { layer } = things.findLast((thing) => thing.type === 'segment')!;
    return { x, y, kind: 'statue', cracks: 0, layer };
  });
}

/** Cracks the old stones, and lays new ones under the snakes that have eaten. */
function updateStones(game: TwistGame, eaters: number[]): void {
  const indexOf = ({ x, y }: Cell): number => y * game.options.cols + x;
  const fresh = eaters
    .filter((player) => game.snake(player).alive)
    .flatMap((player) => stonesUnder(game, player));
  // Most of a long snake still lies on its last statue, so those stones needn't be cracked first.
  const replaced = new Set(fresh.map(indexOf));
  for (const stone of game.pieces({ kind: 'statue' })) {
    const cracks = (stone.cracks as number) + 1;
    if (cracks > MAX_CRACKS) game.removePiece(stone);
    else if (!replaced.has(indexOf(stone))) game.addPiece({ ...stone, cracks });
  }
  for (const stone of fresh) game.addPiece(stone);
}

function crumble(game: TwistGame, cells: (Cell | undefined)[]): void {
  const stones = cells.flatMap((cell) => game.piece(cell, 'statue') ?? []);
  for (const stone of stones) game.removePiece(stone);
  if (stones.length) game.emit('crumbled');
}

/** Only a meal cracks stones, so the game can't go on if stones block the way to every meal. */
function isCutOff(game: TwistGame): boolean {
  const meals = game
    .foods()
    .filter((food) => game.things(food).some((thing) => thing.type === 'food' && !thing.harmful))
    .filter(({ kind }) => game.kind(kind).meal);
  const goals = [...meals, ...game.pieces().filter(({ serving }) => serving)];
  return goals.length > 0 && !game.canReach(goals);
}

/** Each meal leaves a stone copy of the body. Stones crack over later meals, and then vanish. */
export const statues = defineTwist({
  name: 'statues',
  version: 1,
  label: 'Eating leaves a stone copy of your body',
  data: { needsCheck: false } as StatuesData,
  pieces: { statue: { glyph: '▓', label: 'Statue', solid: true } },
  events: { crumbled: { label: 'Stones crumble' } },
  traits: { obstacles: 1 },

  onSetUp(game) {
    for (const stone of game.pieces({ kind: 'statue' })) {
      const cracks = stone.cracks === 1 || stone.cracks === MAX_CRACKS ? stone.cracks : 0;
      game.addPiece({ x: stone.x, y: stone.y, kind: 'statue', cracks });
    }
  },

  onTick(game, { moves, bites }) {
    const eaters = bites.filter(({ meal }) => meal).map(({ player }) => player);
    if (eaters.length) updateStones(game, eaters);

    // When nothing kills, a snake that is boxed in by stones would wait for ever.
    for (const { player, outcome } of moves) {
      if (outcome !== 'waits' || directions.some((way) => game.isOpen(player, way))) continue;
      const { head } = game.snake(player);
      crumble(
        game,
        directions.map((way) => neighbour(game.options, head, way)),
      );
    }

    const { data } = game;
    if (eaters.length || moves.some(({ outcome }) => outcome === 'dies')) {
      data.needsCheck = true;
    } else if (data.needsCheck) {
      // A head that is on a stone can still step off to either side, so check later.
      data.needsCheck = game
        .players()
        .some((player) => game.piece(game.snake(player).head, 'statue'));
      if (!data.needsCheck && isCutOff(game)) crumble(game, game.pieces({ kind: 'statue' }));
    }
  },
});
