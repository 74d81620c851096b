import {
  createEngine,
  createGame,
  parseLevel,
  type GameOptions,
  type GameState,
} from '../../index';
import { allTwists } from '../../twists/index';
import type { Bot } from '../index';

export const engine = createEngine(allTwists);
const { reduce } = engine;

export function level(text: string, options: GameOptions = {}) {
  const drawn = parseLevel(text);
  return createGame({ ...drawn, ...options, food: { ...drawn.food, ...options.food } });
}

/** Every bot's turn, without the tick. */
export function turn(game: GameState, ...bots: Bot[]) {
  return bots.reduce(
    (next, bot, player) =>
      reduce(next, { type: 'turn', player, direction: bot(game, player, engine) }),
    game,
  );
}

export function step(game: GameState, ...bots: Bot[]) {
  return reduce(turn(game, ...bots), { type: 'tick' });
}

/** Plays until the game ends, `isDone`, or there has been time for a whole lap for every cell. */
export function play(game: GameState, bots: Bot[], isDone?: (game: GameState) => boolean) {
  const lastTick = game.tick + (game.options.cols * game.options.rows) ** 2;
  while (!['won', 'over'].includes(game.status) && game.tick < lastTick && !isDone?.(game)) {
    game = step(game, ...bots);
  }
  return game;
}
