import {
  defineTwist,
  directions,
  neighbour,
  sameCell,
  type Cell,
  type TwistGame,
} from '../twist-api';

type HedgesData = {
  /** For each player, where its head was when the hedges were last updated. */
  heads: Cell[];
  /** Cells beside a body that hold a food. They get a hedge when the food is gone. */
  gaps: Cell[];
};
type Game = TwistGame<HedgesData>;

function neighboursOf({ options }: Game, cell: Cell): Cell[] {
  return directions.map((way) => neighbour(options, cell, way)).filter((side) => !!side);
}

/** The layer of each segment beside a cell. Heads don't count, or no snake could move. */
function layersBeside(game: Game, cell: Cell): (number | undefined)[] {
  const layers: (number | undefined)[] = [];
  for (const side of neighboursOf(game, cell)) {
    for (const thing of game.things(side)) {
      if (thing.type === 'segment' && thing.index > 0) layers.push(thing.layer);
    }
  }
  return layers;
}

/** Adds or removes the hedge on one cell. Hedges from the `pieces` option are never changed. */
function updateHedge(game: Game, cell: Cell): void {
  const old = game.piece(cell, 'hedge');
  if (old && !old.fleeting) return;
  if (old) game.removePiece(old);
  const isFree = game.isFree(cell);
  if (!isFree && !game.food(cell)) return;

  const layers = layersBeside(game, cell);
  if (!layers.length) return;
  if (isFree) {
    // The hedge is in the same layer as the body beside it.
    const layer = new Set(layers).size === 1 ? layers[0] : undefined;
    game.addPiece({ x: cell.x, y: cell.y, kind: 'hedge', fleeting: true, layer });
  } else if (!game.data.gaps.some((gap) => sameCell(gap, cell))) {
    game.data.gaps.push(cell);
  }
}

function updateHedgesAround(game: Game, { x, y }: Cell): void {
  for (const cell of [{ x, y }, ...neighboursOf(game, { x, y })]) updateHedge(game, cell);
}

/** The head's previous cell is now body, so it needs hedges around it. */
function followHead(game: Game, player: number, { x, y }: Cell): void {
  const before = game.data.heads[player];
  if (before) updateHedgesAround(game, before);
  game.data.heads[player] = { x, y };
}

function isHedgedIn(game: Game, player: number): boolean {
  return (
    neighboursOf(game, game.snake(player).head).some((side) => game.piece(side, 'hedge')) &&
    !directions.some((way) => game.isOpen(player, way))
  );
}

/** The free cells beside the body are walls while it is there, so a snake can't run along itself. */
export const hedges = defineTwist({
  name: 'hedges',
  version: 1,
  // Runs after the twists that set a segment's layer, or put a piece where a tail has left.
  order: 7,
  label: 'Hedges grow beside your body',
  data: { heads: [], gaps: [] } as HedgesData,
  pieces: { hedge: { glyph: '♣', label: 'Hedge', solid: true } },

  onEnter(game, { x, y, player }) {
    updateHedge(game, { x, y });
    followHead(game, player, { x, y });
  },

  onLeave: updateHedgesAround,

  isInTheWay(game, _, thing) {
    if (thing.type !== 'piece' || thing.piece.kind !== 'hedge' || !thing.piece.fleeting) return;
    // When head and tail swap, the new head picks a direction before its hedges are removed.
    return layersBeside(game, thing.piece).length ? undefined : false;
  },

  afterMoves(game, moves) {
    // If walls only stop a snake and no snake can move, the hedges would never go away.
    if (game.isDeathless() || moves.some(({ outcome }) => outcome !== 'waits')) return;
    const hedgedIn = moves.filter(({ player }) => isHedgedIn(game, player));
    for (const { player } of hedgedIn) game.kill(player, 'wall', 'hedge');
  },

  onTick(game) {
    for (const player of game.players()) {
      const { head } = game.snake(player);
      if (sameCell(head, game.data.heads[player])) continue;
      updateHedgesAround(game, head);
      followHead(game, player, head);
    }
    const emptied = game.data.gaps.filter((gap) => !game.food(gap));
    game.data.gaps = game.data.gaps.filter(game.food);
    for (const gap of emptied) updateHedge(game, gap);
  },
});
