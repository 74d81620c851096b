import {
  defineTwist,
  neighbour,
  rotate,
  type Move,
  type Piece,
  type TwistGame,
} from '../twist-api';

const POWERS = ['shield', 'hourglass', 'scissors'] as const;
const MEALS_PER_POWER = 3;
const SLOW_PACE = 0.5;
const SLOW_TICKS = 30;
const MIN_LENGTH_AFTER_CUT = 2;

type PowerUpsData = {
  /** The players that have a shield. */
  shielded: number[];
  /** The players whose shield has broken on the tick being played. */
  saved: number[];
  /** The ticks of slow motion that are left. */
  slow: number;
  /** The power-ups that this twist has placed and that haven't expired yet. */
  brought: Piece[];
};
type Game = TwistGame<PowerUpsData>;

const EFFECTS: Record<(typeof POWERS)[number], (game: Game, player: number) => void> = {
  shield({ data }, player) {
    if (!data.shielded.includes(player)) data.shielded.push(player);
  },
  hourglass(game) {
    game.data.slow = SLOW_TICKS;
    game.setPace(SLOW_PACE);
  },
  scissors(game, player) {
    const { length } = game.snake(player);
    if (length > MIN_LENGTH_AFTER_CUT) game.shrink(player, Math.floor(length / 2));
  },
};

function pickUp(game: Game, player: number): void {
  const { head } = game.snake(player);
  for (const power of POWERS) {
    const piece = game.piece(head, power);
    if (!piece) continue;
    game.removePiece(piece);
    EFFECTS[power](game, player);
    game.emit(power, { player, ...head });
  }
}

/** A shield saves only one tick, too little for a player to react, so the snake turns by itself. */
function turnAside(game: Game, { player, direction }: Move): void {
  const { head } = game.snake(player);
  const sides = [rotate(direction, 1), rotate(direction, -1)].filter((way) =>
    game.isOpen(player, way),
  );
  const side = sides.find((way) => game.isFree(neighbour(game.options, head, way))) ?? sides.at(0);
  if (side) game.steer(player, side);
}

function placePowerUp(game: Game, meal: number): void {
  const cell = game.pickFoodCell({ key: `power-up ${meal}` });
  if (!cell) return;
  const powers = POWERS.filter((power) => power !== 'shield' || !game.isDeathless());
  const kind = powers[game.random(powers.length, `power ${meal}`)]!;
  const piece = { ...cell, kind, expires: game.tick + game.options.cols + game.options.rows };
  game.addPiece(piece);
  game.data.brought.push(piece);
}

function clearExpired(game: Game): void {
  const isDue = (piece: Piece | undefined): boolean => piece?.expires === game.tick;
  // A newer power-up of the same kind may be on that cell by now.
  for (const piece of game.data.brought.filter(isDue)) {
    if (isDue(game.piece(piece, piece.kind))) game.removePiece(piece);
  }
  game.data.brought = game.data.brought.filter((piece) => !isDue(piece));
}

/**
 * Every third meal brings a power-up for a while: a shield against one crash, slow motion, or
 * scissors for the tail.
 */
export const powerups = defineTwist({
  name: 'powerups',
  version: 1,
  label: 'Every third food brings a power-up',
  data: { shielded: [], saved: [], slow: 0, brought: [] } as PowerUpsData,
  pieces: {
    shield: { glyph: '◈', label: 'Shield', wanted: true },
    hourglass: { glyph: '⧖', label: 'Hourglass', wanted: true },
    scissors: { glyph: '✄', label: 'Scissors', wanted: true },
  },
  events: {
    shield: { label: 'Shield on' },
    hourglass: { label: 'Slow motion' },
    scissors: { label: 'Tail cut' },
    saved: { label: 'The shield breaks', harmful: true },
    quickened: { label: 'Full speed' },
  },
  traits: { shortens: true },

  onCrash(game, { player }) {
    const { data } = game;
    if (!data.shielded.includes(player)) return;
    data.shielded = data.shielded.filter((other) => other !== player);
    data.saved.push(player);
    game.block(player);
    game.emit('saved', { player, ...game.snake(player).head });
  },

  afterMoves(game, moves) {
    const { data } = game;
    if (data.slow > 0 && --data.slow === 0) {
      game.setPace(1);
      game.emit('quickened');
    }
    for (const { player, outcome } of moves) if (outcome === 'goes') pickUp(game, player);
  },

  onTick(game, { moves, bites }) {
    for (const move of moves) {
      if (move.outcome === 'waits' && game.data.saved.includes(move.player)) turnAside(game, move);
    }
    game.data.saved = [];
    clearExpired(game);
    for (const { meal } of bites)
      if (meal && meal % MEALS_PER_POWER === 0) placePowerUp(game, meal);
  },
});
