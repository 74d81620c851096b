import { countSnakes, type GameOptions, type SnakeOptions } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { shareEatAllFood } from '../../editor/setup/eat-all';
import { isGameRoute, parseLink, type GameRoute } from '../../links/link';
import { matchesSetup, toOptions } from '../../rules/options';
import type { Setup } from '../../rules/setup';
import { fullEngine, pinnedEngine } from '../../twists/full-engine';

export type Rules = GameOptions<string>;

/** The server gives this time limit to every game that has none. */
const SERVER_TIME_LIMIT_MS = 10 * 60_000;

/** A room's rules for a setup. A level keeps its own starts, and the core places any more snakes. */
export function toRules(setup: Setup, seats: number): Rules {
  const options = shareEatAllFood(toOptions(setup));
  const { snakes } = options;
  if (typeof snakes !== 'object') return { ...options, snakes: seats };
  const starts = Array.from({ length: seats }, (_, seat): SnakeOptions => snakes[seat] ?? {});
  return { ...options, snakes: starts };
}

const DEFAULT_SETUP: Setup = { mode: 'party' };
export const DEFAULT_RULES = toRules(DEFAULT_SETUP, 4);

/** Switching to a level that is drawn for several snakes sets the seats. Any other change keeps them. */
export function chooseSeats(next: Setup, current: Setup, seats: number): number {
  const drawn = next.level && next.level !== current.level ? countSnakes(toOptions(next)) : 1;
  return drawn > 1 ? drawn : seats;
}

/** Any options can be edited as a level. A level's seed 0 means a new seed in each game. */
function toLevelSetup(options: Rules): Setup {
  const { createReplay, encodeReplay } = createReplays(pinnedEngine);
  return { mode: 'level', level: encodeReplay(createReplay({ seed: 0, ...options }, [])) };
}

/**
 * The setup behind a room's rules. The demo shares its link as the rules' note. A room that another
 * app made has no such note.
 */
export function getRoomSetup(rules: Rules, note: string): Setup {
  const route = parseLink(note);
  const setup = note && isGameRoute(route) ? route.setup : DEFAULT_SETUP;
  const toJson = (options: Rules): string =>
    JSON.stringify(fullEngine.resolveOptions({ seed: 0, ...options }));
  return toJson(toRules(setup, countSnakes(rules))) === toJson(rules) ? setup : toLevelSetup(rules);
}

/** The setup of a pasted link. A recorded game, such as a room's, may have rules that its link doesn't name. */
export function getLinkSetup({ setup, replay, race }: GameRoute): Setup {
  const options = (replay ?? race)?.options;
  if (!options || matchesSetup(setup, options)) return setup;
  const timeLimitMs = options.timeLimitMs === SERVER_TIME_LIMIT_MS ? null : options.timeLimitMs;
  return toLevelSetup({ ...options, seed: 0, timeLimitMs });
}
