import type { EventDefinition } from '../entities/events';
import type { KindDefinition } from '../entities/kinds';
import type { TwistTraits } from '../entities/twist-traits';
import {
  checkObject,
  fieldsOf,
  integer,
  listOf,
  number,
  ofType,
  throwInvalid,
  type Check,
} from '../errors/checks';
import { throwError, SnakeError } from '../errors/snake-error';
import { checkBoolean, checkName } from '../options/check-options';
import { PIECE_TRAIT_CHECKS } from '../options/check-pieces';
import { copyJson } from '../options/copy-json';
import { MAX_COUNT, MAX_TWISTS } from '../options/limits';
import type { Twist } from '../twist-api/twist';
import { kindsOf } from '../twist-runtime/add-twists';

/** Themes and labels use these for other things. */
const RESERVED_KINDS = ['apple', 'food', 'wall', 'head', 'body', 'tail', 'background'];

const { glyph, label } = PIECE_TRAIT_CHECKS;
const amount = number(0, MAX_COUNT);

const hook = ofType<never>('function');

/** Names are used as object keys, so a name such as `toString` would seem to be always present. */
const key: Check<string> = (value, name) =>
  checkName(value, name) in {}
    ? throwInvalid(name, "a name that objects don't have already", value)
    : (value as string);

function tableOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (value, name) => {
    for (const [field, entry] of Object.entries(checkObject(value, name))) {
      check(entry, `${name}.${key(field, `a key of ${name}`)}`);
    }
    return value as Record<string, T>;
  };
}

const checkTwist = fieldsOf<Twist>(
  {
    name: key,
    version: integer(1, MAX_COUNT),
    oldestVersion: integer(1, MAX_COUNT),
    label,
    options: (value, name) => copyJson(checkObject(value, name), name),
    data: (value, name) => copyJson(value, name),
    pieces: tableOf(
      fieldsOf<Omit<KindDefinition, 'meal'>>({ ...PIECE_TRAIT_CHECKS, pushTo: key }, [
        'glyph',
        'label',
      ]),
    ),
    foods: tableOf(
      fieldsOf<Omit<KindDefinition, 'solid' | 'cause' | 'pushTo'>>(
        { glyph, label, harmful: checkBoolean, wanted: checkBoolean, meal: checkBoolean },
        ['glyph', 'label'],
      ),
    ),
    events: tableOf(fieldsOf<EventDefinition>({ label, harmful: checkBoolean })),
    traits: fieldsOf<TwistTraits>({
      deathless: checkBoolean,
      shortens: checkBoolean,
      frees: checkBoolean,
      reverses: checkBoolean,
      movesFood: checkBoolean,
      keepsTail: checkBoolean,
      keepsRoutes: checkBoolean,
      predictable: checkBoolean,
      extraFoods: amount,
      obstacles: amount,
    }),
    excludes: tableOf(label),
    order: number(-MAX_COUNT, MAX_COUNT),
    look: (value) => value,
    onSetUp: hook,
    onSpawn: hook,
    onMove: hook,
    isInTheWay: hook,
    onCrash: hook,
    onLeave: hook,
    onEnter: hook,
    onEat: hook,
    afterMoves: hook,
    onTick: hook,
    onServe: hook,
    onPlace: hook,
  },
  ['name', 'version'],
);

const checkWellFormed: Check<Twist> = (value, place) => {
  try {
    const twist = checkTwist(value, 'twist');
    integer(1, twist.version)(twist.oldestVersion ?? 1, 'twist.oldestVersion');
    return twist;
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
    const { name } = Object(value) as Partial<Twist>;
    const twist = typeof name === 'string' && name ? name : place;
    throwError(
      'invalid-twist',
      'malformed-twist',
      `The twist "${twist}" is malformed: ${error.message}`,
      { ...error.values, twist },
    );
  }
};

/** Throws if an added twist is malformed, or if its name or one of its kinds is already taken. */
export function checkTwists(added: readonly Twist[], defaults: readonly Twist[]): void {
  listOf(checkWellFormed, 0, MAX_TWISTS - defaults.length)(added, 'twists', 'invalid-twist');

  const names = new Set<string>();
  const owners = new Map(RESERVED_KINDS.map((kind) => [kind, 'the game itself']));
  for (const twist of [...defaults, ...added]) {
    const { name } = twist;
    if (names.has(name)) {
      const message = `The engine already has a twist named "${name}". List each twist once, and give your own a name with a prefix, such as "acme/"`;
      throwError('invalid-twist', 'twist-name-taken', message, { twist: name });
    }
    names.add(name);

    for (const { name: kind } of kindsOf(twist)) {
      const message = `The twist "${name}" declares the kind "${kind}", which belongs to ${owners.get(kind)}`;
      if (owners.has(kind))
        throwError('invalid-twist', 'kind-name-taken', message, { twist: name, kind });
      owners.set(kind, `the twist "${name}"`);
    }
  }
}
