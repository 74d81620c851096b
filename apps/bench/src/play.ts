import { createGame, reduce, type GameOptions, type GameState } from '@snake/core';
import type { Bot } from '@snake/core/bots';

/** Plays a game with a bot for each snake, until it ends or `mostTicks` have passed. */
export function play(options: GameOptions, bots: Bot[], mostTicks: number): GameState {
  let game = reduce(createGame(options), { type: 'start' });
  while (game.status === 'playing' && game.tick < mostTicks) {
    const seen = game;
    for (const [player, bot] of bots.entries()) {
      game = reduce(game, { type: 'turn', player, direction: bot(seen, player) });
    }
    game = reduce(game, { type: 'tick' });
  }
  return game;
}

/** The processor time that this process has used, in milliseconds. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The same bot, reporting the milliseconds of each decision. The clock also counts other programs'
 * turns on the processor, and processor time also counts the engine's other threads. Each can only
 * overstate, so the smaller is taken.
 */
export function timed(bot: Bot, record: (ms: number) => void): Bot {
  return (state, player) => {
    const cpuBefore = cpuMs();
    const before = performance.now();
    const direction = bot(state, player);
    record(Math.min(performance.now() - before, cpuMs() - cpuBefore));
    return direction;
  };
}
