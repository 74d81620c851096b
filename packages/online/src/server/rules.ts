import {
  countSnakes,
  limits,
  SnakeError,
  type Engine,
  type GameOptions,
  type GameState,
  type ResolvedOptions,
} from '@snake/core';
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { MAX_RULES_LENGTH, RULES_TOO_LARGE } from '../protocol/limits';
import { RoomException } from '../protocol/room-error';
import { checkCost, MAX_GAME_MS } from './cost';

export const MIN_SNAKES = 2;
const USUAL_SNAKES = 4;
const SEEDS = 2 ** 31;

/** The core checks each option, and words its refusal. */
const optionsSchema = z.record(z.string(), z.unknown());

/** A room's rules, which always say how many snakes there may be. */
export type Rules = GameOptions<string>;

function refuseAsRules<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof z.ZodError) {
      throw new RoomException('bad-rules', "A room's rules must be an object of game options.");
    }
    if (!(error instanceof SnakeError)) throw error;
    if (error.reason === 'unknown-twist') {
      const message = `The server doesn't have the twist "${error.values.twist}". Leave it out.`;
      throw new RoomException('other-twists', message);
    }
    throw new RoomException(error.code === 'too-large' ? 'too-dear' : 'bad-rules', error.message);
  }
}

/** A level that was drawn for one snake gets a second, which is placed for it. */
function seatsOf({ snakes = USUAL_SNAKES }: Rules): Rules['snakes'] {
  if (typeof snakes !== 'number') return snakes.length < MIN_SNAKES ? [...snakes, {}] : snakes;
  if (snakes >= MIN_SNAKES) return snakes;
  throw new RoomException('bad-rules', `A room has ${MIN_SNAKES} to ${limits.maxSnakes} snakes.`);
}

function optionsFor(engine: Engine, rules: Rules, count: number): ResolvedOptions {
  const snakes = Array.isArray(rules.snakes) ? rules.snakes.slice(0, count) : count;
  const seed = rules.seed ?? randomInt(SEEDS);
  // The cap comes last, or a game in which nothing kills would lose its usual goal.
  const options = engine.resolveOptions({ ...rules, snakes, seed } as GameOptions);
  return engine.resolveOptions({ timeLimitMs: MAX_GAME_MS, ...options });
}

/** A new game by a room's rules, for so many of its snakes. */
export function openGame(engine: Engine, rules: Rules, count: number): GameState {
  return refuseAsRules(() => engine.createGame(optionsFor(engine, rules, count)));
}

/** Reads a stranger's rules. Their board is built only once they are known to be cheap enough. */
export function readRules(engine: Engine, text: string): Rules {
  if (text.length > MAX_RULES_LENGTH) throw new RoomException('too-large', RULES_TOO_LARGE);
  return refuseAsRules(() => {
    const given: GameOptions = optionsSchema.parse(JSON.parse(text));
    engine.resolveOptions(given);
    const rules = { ...given, snakes: seatsOf({ snakes: given.snakes ?? undefined }) };
    const options = optionsFor(engine, rules, countSnakes(rules));
    checkCost(engine, options);
    engine.createGame(options);
    return rules;
  });
}

/** The first twist of these rules that a client lacks, or has in another version. */
export function findMismatchedTwist(
  engine: Engine,
  { twists }: Rules,
  known: Readonly<Record<string, number>>,
): string | undefined {
  const isOther = ({ name, version }: Engine['twists'][number]): boolean =>
    !!twists?.includes(name) && known[name] !== version;
  return engine.twists.find(isOther)?.name;
}
