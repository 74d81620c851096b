import {
  countSnakes,
  createGame,
  limits,
  SnakeError,
  type Engine,
  type GameOptions,
  type GameState,
} from '@snake/core';
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { getGameOptions } from '../game/game-options';
import { MAX_RULES_LENGTH, MIN_SNAKES, RULES_TOO_LARGE } from '../protocol/limits';
import type { ClientInfo, Roster, Rules } from '../protocol/messages';
import { RoomException } from '../protocol/room-error';
import { checkGameLimits, MAX_GAME_MS } from './game-limits';
import { runWithinBudget } from './work-budget';

const DEFAULT_SEATS = 4;

/** The core validates each option. */
const optionsSchema = z.record(z.string(), z.unknown());

export function createSeed(): number {
  return randomInt(2 ** 31);
}

/** Turns an error in the rules into a `RoomException`. */
function reportRuleErrors<T>(task: () => T): T {
  try {
    return task();
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof z.ZodError) {
      throw new RoomException('bad-rules', "A room's rules must be an object of game options.");
    }
    if (!(error instanceof SnakeError)) throw error;
    if (error.reason !== 'unknown-twist') throw new RoomException('bad-rules', error.message);
    const twist = `${error.values.twist}`;
    const message = `The server doesn't have the twist "${twist}". Leave it out.`;
    throw new RoomException('other-twists', message, { twist });
  }
}

/** A level that was drawn for one snake gets a second, which the core places. */
function resolveSeats(snakes: Rules['snakes']): Rules['snakes'] {
  snakes ??= DEFAULT_SEATS;
  if (typeof snakes !== 'number') return snakes.length < MIN_SNAKES ? [...snakes, {}] : snakes;
  if (snakes >= MIN_SNAKES) return snakes;
  throw new RoomException('bad-rules', `A room has ${MIN_SNAKES} to ${limits.maxSnakes} snakes.`);
}

/** Sets up one game by a room's rules. Run it through `queueTask`. */
export function createRoomGame(engine: Engine, rules: Rules, game: Roster['nextGame']): GameState {
  return reportRuleErrors(() => {
    const options = engine.resolveOptions(getGameOptions(rules, game) as GameOptions);
    checkGameLimits(options);
    // The time limit is added last. Otherwise a game in which nothing kills would get no default goal.
    return runWithinBudget(() => engine.createGame({ timeLimitMs: MAX_GAME_MS, ...options })).value;
  });
}

/** Parses a client's rules, and checks that a game can be set up by them. Run it through `queueTask`. */
export function parseRules(engine: Engine, json: string, note = ''): Rules {
  if (json.length + note.length > MAX_RULES_LENGTH) {
    throw new RoomException('too-large', RULES_TOO_LARGE);
  }
  return reportRuleErrors(() => {
    const given: GameOptions = optionsSchema.parse(JSON.parse(json));
    engine.resolveOptions(given);
    const rules = { ...given, snakes: resolveSeats(given.snakes) };
    createRoomGame(engine, rules, { seed: createSeed(), snakes: countSnakes(rules) });
    return rules;
  });
}

/** Builds a few boards, so that the first room's set-up doesn't also pay for compiling that code. */
export function warmUpSetup(): void {
  for (let seed = 0; seed < 3; seed++) {
    createGame({
      seed,
      cols: 61,
      rows: 61,
      snakes: 2,
      maze: { algorithm: 'backtracker' },
      food: { count: 50 },
    });
  }
}

/** The first twist of these rules that a client lacks, or has in another version. */
export function findMismatchedTwist(
  engine: Engine,
  { twists }: Rules,
  clientTwists: ClientInfo['twists'],
): string | undefined {
  return engine.twists.find(
    ({ name, version }) => twists?.includes(name) && clientTwists[name] !== version,
  )?.name;
}
