import {
  checkObject,
  fieldsOf,
  integer,
  listOf,
  number,
  ofType,
  oneOf,
  throwInvalid,
  text,
  type Check,
} from '../errors/checks';
import { copyJson } from '../errors/json';
import { throwError, SnakeError } from '../errors/snake-error';
import { checkName } from '../options/check-options';
import { MAX_COUNT, MAX_TWISTS } from '../options/limits';
import { kindsOf } from '../setup/set-up';
import { CAUSES, type EventDefinition } from '../entities/events';
import type { KindDefinition } from '../entities/kinds';
import type { TwistTraits } from '../entities/twist-traits';
import type { Twist } from '../twist-api/twist';

/** Themes and labels use these for other things. */
const RESERVED_KINDS = ['apple', 'food', 'wall', 'head', 'body', 'tail', 'background'];

const flag = oneOf([true, false]);
const line = text(500);
const amount = number(0, MAX_COUNT);

const hook = ofType<never>('function');

/** Names are used as keys, so one that every object has already would be mistaken for present. */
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

const anyKind = { glyph: text(16), label: line, harmful: flag, wanted: flag };

const checkTwist = fieldsOf<Twist>(
  {
    name: key,
    version: integer(1, MAX_COUNT),
    label: line,
    data: (value, name) => copyJson(value, name),
    pieces: tableOf(
      fieldsOf<Omit<KindDefinition, 'meal'>>(
        { ...anyKind, solid: flag, cause: oneOf(CAUSES), pushTo: key },
        ['glyph', 'label'],
      ),
    ),
    foods: tableOf(
      fieldsOf<Omit<KindDefinition, 'solid' | 'cause' | 'pushTo'>>({ ...anyKind, meal: flag }, [
        'glyph',
        'label',
      ]),
    ),
    events: tableOf(fieldsOf<EventDefinition>({ label: line, harmful: flag })),
    traits: fieldsOf<TwistTraits>({
      deathless: flag,
      shortens: flag,
      frees: flag,
      reverses: flag,
      movesFood: flag,
      keepsTail: flag,
      predictable: flag,
      extraFoods: amount,
      obstacles: amount,
      cost: amount,
    }),
    excludes: tableOf(line),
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

const checkForm: Check<Twist> = (value, place) => {
  try {
    return checkTwist(value, 'twist');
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

/** Refuses a twist that is malformed, or that has a name or a kind that is taken. */
export function checkTwists(added: readonly Twist[], builtIn: readonly Twist[]): void {
  listOf(checkForm, 0, MAX_TWISTS - builtIn.length)(added, 'twists', 'invalid-twist');

  const names = new Set<string>();
  const owners = new Map(RESERVED_KINDS.map((kind) => [kind, 'the game itself']));
  for (const twist of [...builtIn, ...added]) {
    const { name } = twist;
    if (names.has(name)) {
      const isBuiltIn = builtIn.some((other) => other.name === name);
      const problem = isBuiltIn
        ? `is built in. Give yours another name, such as "acme/${name}"`
        : 'is given twice';
      throwError('invalid-twist', 'twist-name-taken', `The twist "${name}" ${problem}`, {
        twist: name,
      });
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
