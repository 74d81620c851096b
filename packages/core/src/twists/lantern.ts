import { defineTwist, sameCell, type Cell, type TwistGame } from '../twist-api';

/** The light's radius in cells. The smallest still shows everything within two steps. */
const MIN_RADIUS = 3;
const MAX_RADIUS = 7;
const FADE_TICKS = 40;
const GLOW_RADIUS = 1.5;
const GLOW_TICKS = 12;
/** More glows than this would light up most boards completely. */
const MAX_GLOWS = 32;

type LanternData = {
  /** For each player, the ticks until its light has the smallest radius. */
  fuel: number[];
  /** Where new food has appeared, and the tick on which that goes dark. */
  glows: (Cell & { until: number })[];
};

function updateLights(game: TwistGame<LanternData>): void {
  const { fuel, glows } = game.data;
  const lanterns = game.players().map((player) => {
    const { x, y } = game.snake(player).head;
    const brightness = fuel[player] ?? FADE_TICKS;
    return { x, y, radius: MIN_RADIUS + ((MAX_RADIUS - MIN_RADIUS) * brightness) / FADE_TICKS };
  });
  const glowing = glows.map(({ x, y }) => ({ x, y, radius: GLOW_RADIUS }));
  // When every snake is dead, the whole board is shown.
  game.setLights(lanterns.length ? [...lanterns, ...glowing] : null);
}

function addGlow(game: TwistGame<LanternData>, { x, y }: Cell): void {
  const others = game.data.glows.filter((other) => !sameCell(other, { x, y }));
  game.data.glows = [...others, { x, y, until: game.tick + GLOW_TICKS }].slice(-MAX_GLOWS);
  updateLights(game);
}

/** The board is dark but for a light round each head. A meal widens it, and it fades back. */
export const lantern = defineTwist({
  name: 'lantern',
  version: 1,
  // Runs after the twists that may move a head or add more food.
  order: 10,
  label: 'The board is dark, and eating brightens your light',
  data: { fuel: [], glows: [] } as LanternData,

  onSetUp(game) {
    game.data.fuel = game.players().map(() => FADE_TICKS);
    for (const piece of game.pieces()) if (game.kind(piece).wanted) addGlow(game, piece);
  },

  onSpawn(game, { player }) {
    game.data.fuel[player] = FADE_TICKS;
    updateLights(game);
  },

  onTick(game, { bites }) {
    const { data } = game;
    data.fuel = data.fuel.map((ticks) => Math.max(ticks - 1, 0));
    data.glows = data.glows.filter(({ until }) => until > game.tick);
    for (const { player, meal } of bites) if (meal) data.fuel[player] = FADE_TICKS;
    updateLights(game);
  },

  onServe(game, foods) {
    for (const food of foods) addGlow(game, food);
  },

  // Bonus food, and pieces that stand for a food, also glow when they appear.
  onPlace(game, thing) {
    if (thing.serving || game.kind(thing).wanted) addGlow(game, thing);
  },
});
