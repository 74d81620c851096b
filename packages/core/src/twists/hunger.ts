import { defineTwist, type TwistGame } from '../twist-api';

const WARNING_TICKS = 12;
const TICKS_PER_CELL = 6;

type Hunger = {
  /** The ticks that a meal lasts. */
  full: number;
  /** For each player, the ticks until it begins to shorten. It goes on below 0. */
  left: number[];
};

/** Time to go from corner to corner before the warning. The ways through a maze are longer. */
function mealLasts({ options: { cols, rows, maze } }: TwistGame): number {
  return WARNING_TICKS + (cols + rows) * (maze ? 4 : 1);
}

function waste(game: TwistGame, player: number): void {
  if (game.snake(player).length > 1) {
    game.shrink(player, 1);
    game.emit('shortened', { player });
  } else {
    game.kill(player);
  }
}

/** A snake that goes too long without a meal starts to shorten, and starves at one cell. */
export const hunger = defineTwist({
  name: 'hunger',
  version: 1,
  // After the twists that can feed a snake at the last moment.
  order: 6,
  label: 'Keep eating, or you shorten and starve',
  data: { full: 0, left: [] } as Hunger,
  events: {
    hungry: { label: 'Hungry' },
    shortened: { label: 'Starving', harmful: true },
  },
  traits: { shortens: true, frees: true },
  excludes: { trail: 'a trail grows faster than hunger shortens it, so nobody could starve' },

  onSetUp(game) {
    game.data.full = mealLasts(game);
  },

  onSpawn(game, { player }) {
    game.data.left[player] = game.data.full;
  },

  onEat(game, { player, meal }) {
    // The tick of the meal is still to be counted.
    if (meal) game.data.left[player] = game.data.full + 1;
  },

  afterMoves(game) {
    for (const player of game.players()) {
      const left = --game.data.left[player]!;
      if (left === WARNING_TICKS) game.emit('hungry', { player });
      if (left <= 0 && left % TICKS_PER_CELL === 0) waste(game, player);
    }
  },
});
