import type { Rules } from '../protocol/messages';

/** The options of one game by a room's rules, for the snakes that take part. */
export function getGameOptions(rules: Rules, game: { seed: number; snakes: number }): Rules {
  const snakes = Array.isArray(rules.snakes) ? rules.snakes.slice(0, game.snakes) : game.snakes;
  return { ...rules, snakes, seed: rules.seed ?? game.seed };
}
