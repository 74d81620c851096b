import { defineTwist, type TwistGame } from '../twist-api';

const WARNING_TICKS = 12;
const TICKS_PER_CELL = 6;

type HungerData = {
  /** How many ticks a meal lasts. */
  full: number;
  /** For each player, the ticks until it starts to shrink. It keeps counting down below 0. */
  left: number[];
};

/** Enough time to cross the board before the warning. Routes through a maze are longer. */
function ticksPerMeal({ options: { cols, rows, maze } }: TwistGame): number {
  return WARNING_TICKS + (cols + rows) * (maze ? 4 : 1);
}

function starve(game: TwistGame, player: number): void {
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
  // Runs after the twists that can still feed a snake on this tick.
  order: 6,
  label: 'Keep eating, or you shorten and starve',
  data: { full: 0, left: [] } as HungerData,
  events: {
    hungry: { label: 'Hungry' },
    shortened: { label: 'Starving', harmful: true },
  },
  traits: { shortens: true, frees: true },
  excludes: { trail: 'a trail grows faster than hunger shortens it, so nobody could starve' },

  onSetUp(game) {
    game.data.full = ticksPerMeal(game);
  },

  onSpawn(game, { player }) {
    game.data.left[player] = game.data.full;
  },

  onEat(game, { player, meal }) {
    // Add 1, since `afterMoves` will count down for this tick too.
    if (meal) game.data.left[player] = game.data.full + 1;
  },

  afterMoves(game) {
    for (const player of game.players()) {
      const left = --game.data.left[player]!;
      if (left === WARNING_TICKS) game.emit('hungry', { player });
      if (left <= 0 && left % TICKS_PER_CELL === 0) starve(game, player);
    }
  },
});
