import type { Twist } from '@snake/core';
import { check, checkType, givenFields } from '../props/checks';
import type { TwistLook } from './look';
import { checkWords } from './words';

const FIELDS: (keyof TwistLook)[] = [
  'pieces',
  'foods',
  'overFood',
  'glides',
  'marks',
  'snakes',
  'words',
  'say',
];

/**
 * Gives a twist its look. The result goes to `createEngine` in place of the twist.
 *
 * @example
 * const mines = defineLook(mineRules, {
 *   pieces: { mine: (pen) => pen.dot(pen.colors.poison, 0, 0, 30) },
 * });
 */
export function defineLook<T extends Twist>(twist: T, look: TwistLook): T {
  check('twist', twist ?? null, twist?.name, 'a twist from defineTwist');
  const name = `the look of ${twist.name}`;
  givenFields(name, look ?? null, FIELDS);

  for (const field of ['pieces', 'foods'] as const) {
    const painters = givenFields(`${name}: ${field}`, look[field], Object.keys(twist[field] ?? {}));
    for (const [kind, paint] of Object.entries(painters)) {
      checkType(`${name}: ${field}.${kind}`, paint ?? undefined, 'function');
    }
  }
  for (const field of ['overFood', 'marks', 'snakes', 'say'] as const) {
    checkType(`${name}: ${field}`, look[field], 'function');
  }
  checkWords(`${name}: words`, look.words);
  const { glides } = look;
  const areKinds = Array.isArray(glides) && glides.every((kind) => kind in (twist.pieces ?? {}));
  check(`${name}: glides`, glides, areKinds, "a list of the twist's kinds of piece");
  return { ...twist, look };
}
