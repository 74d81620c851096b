import {
  defineTwist,
  directions,
  neighbour,
  sameCell,
  type Cell,
  type TwistGame,
} from '../twist-api';

type Hedges = {
  /** For each player, where its head was when the hedges were last tended. */
  heads: Cell[];
  /** Cells beside a body that have a food, and get their hedge if it goes. */
  gaps: Cell[];
};
type Game = TwistGame<Hedges>;

function sidesOf({ options }: Game, cell: Cell): Cell[] {
  return directions.flatMap((direction) => neighbour(options, cell, direction) ?? []);
}

/** The layer of each segment beside a cell. Heads don't count, or no snake could move. */
function layersBeside(game: Game, cell: Cell): (number | undefined)[] {
  return sidesOf(game, cell)
    .flatMap(game.things)
    .flatMap((thing) => (thing.type === 'segment' && thing.index > 0 ? [thing.layer] : []));
}

/** Grows or clears the hedge on one cell. One that a level has listed is left alone. */
function tend(game: Game, cell: Cell): void {
  const old = game.piece(cell, 'hedge');
  if (old && !old.fleeting) return;
  if (old) game.removePiece(old);
  const isFree = game.isFree(cell);
  if (!isFree && !game.food(cell)) return;

  const layers = layersBeside(game, cell);
  if (!layers.length) return;
  if (isFree) {
    // It can be passed through wherever the body beside it can.
    const layer = new Set(layers).size === 1 ? layers[0] : undefined;
    game.addPiece({ ...cell, kind: 'hedge', fleeting: true, layer });
  } else if (!game.data.gaps.some((gap) => sameCell(gap, cell))) {
    game.data.gaps.push(cell);
  }
}

function tendRound(game: Game, { x, y }: Cell): void {
  for (const cell of [{ x, y }, ...sidesOf(game, { x, y })]) tend(game, cell);
}

/** Where the head was, there is body now. */
function followHead(game: Game, player: number, { x, y }: Cell): void {
  const before = game.data.heads[player];
  if (before) tendRound(game, before);
  game.data.heads[player] = { x, y };
}

function isHedgedIn(game: Game, player: number): boolean {
  return (
    sidesOf(game, game.snake(player).head).some((side) => game.piece(side, 'hedge')) &&
    !directions.some((way) => game.isOpen(player, way))
  );
}

/** The free cells beside the body are walls while it is there, so a snake can't run along itself. */
export const hedges = defineTwist({
  name: 'hedges',
  version: 1,
  // After the twists that give a segment its layer, or put something on the cell that a tail leaves.
  order: 7,
  label: 'Hedges grow beside your body',
  data: { heads: [], gaps: [] } as Hedges,
  pieces: { hedge: { glyph: '♣', label: 'Hedge', solid: true } },

  onEnter(game, { x, y, player }) {
    tend(game, { x, y });
    followHead(game, player, { x, y });
  },

  onLeave: tendRound,

  isInTheWay(game, _, thing) {
    if (thing.type !== 'piece' || thing.piece.kind !== 'hedge' || !thing.piece.fleeting) return;
    // A tail that has just become the head looks for a way before its hedges are cleared.
    return layersBeside(game, thing.piece).length ? undefined : false;
  },

  afterMoves(game, moves) {
    // Where walls only stop a snake, hedges that no snake moves on from would hold it for ever.
    if (game.isDeathless() || moves.some(({ outcome }) => outcome !== 'waits')) return;
    const hedgedIn = moves.filter(({ player }) => isHedgedIn(game, player));
    for (const { player } of hedgedIn) game.kill(player, 'wall', 'hedge');
  },

  onTick(game) {
    for (const player of game.players()) {
      const { head } = game.snake(player);
      if (sameCell(head, game.data.heads[player])) continue;
      tendRound(game, head);
      followHead(game, player, head);
    }
    const emptied = game.data.gaps.filter((gap) => !game.food(gap));
    game.data.gaps = game.data.gaps.filter(game.food);
    for (const gap of emptied) tend(game, gap);
  },
});
