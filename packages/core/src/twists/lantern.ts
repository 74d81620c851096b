import { defineTwist, sameCell, type Cell, type TwistGame } from '../twist-api';

/** In cells. The narrowest still shows all that is within two steps. */
const NARROWEST = 3;
const WIDEST = 7;
const FADE_TICKS = 40;
const GLOW_RADIUS = 1.5;
const GLOW_TICKS = 12;
/** Any more would light most boards whole. */
const MOST_GLOWS = 32;

type Lantern = {
  /** For each player, the ticks until its light is at its narrowest. */
  fuel: number[];
  /** Where new food has appeared, and the tick on which that goes dark. */
  glows: (Cell & { until: number })[];
};

function shine(game: TwistGame<Lantern>): void {
  const { fuel, glows } = game.data;
  const lanterns = game.players().map((player) => ({
    ...game.snake(player).head,
    radius: NARROWEST + ((WIDEST - NARROWEST) * (fuel[player] ?? FADE_TICKS)) / FADE_TICKS,
  }));
  const glowing = glows.map(({ x, y }) => ({ x, y, radius: GLOW_RADIUS }));
  // With nobody left, the board shows what it was hiding.
  game.setLights(lanterns.length ? [...lanterns, ...glowing] : null);
}

function glow(game: TwistGame<Lantern>, { x, y }: Cell): void {
  const others = game.data.glows.filter((other) => !sameCell(other, { x, y }));
  game.data.glows = [...others, { x, y, until: game.tick + GLOW_TICKS }].slice(-MOST_GLOWS);
  shine(game);
}

/** The board is dark but for a light round each head. A meal widens it, and it fades back. */
export const lantern = defineTwist({
  name: 'lantern',
  version: 1,
  // After the others, which may move a head or add to a serving.
  order: 10,
  label: 'The board is dark, and eating brightens your light',
  data: { fuel: [], glows: [] } as Lantern,

  onSetUp(game) {
    game.data.fuel = game.players().map(() => FADE_TICKS);
    for (const piece of game.pieces()) if (game.kind(piece).wanted) glow(game, piece);
  },

  onSpawn(game, { player }) {
    game.data.fuel[player] = FADE_TICKS;
    shine(game);
  },

  onTick(game, { bites }) {
    const { data } = game;
    data.fuel = data.fuel.map((ticks) => Math.max(ticks - 1, 0));
    data.glows = data.glows.filter(({ until }) => until > game.tick);
    for (const { player, meal } of bites) if (meal) data.fuel[player] = FADE_TICKS;
    shine(game);
  },

  onServe(game, foods) {
    for (const food of foods) glow(game, food);
  },

  // Food also comes as a bonus, or as pieces.
  onPlace(game, thing) {
    if (thing.serving || game.kind(thing).wanted) glow(game, thing);
  },
});
