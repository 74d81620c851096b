import type { Twist } from '@snake/core';
import { fieldsOf, listOf, ofType, oneOf, throwInvalid } from '@snake/core/checks';
import { forKeys, INVALID_PROP, nullable } from '../props/check-props';
import type { TwistLook } from './look';
import { checkWords } from './words';

const MAX_GLIDES = 100;

/**
 * Gives a twist its look. The result goes to `createEngine` in place of the twist.
 *
 * @example
 * const mines = defineLook(mineRules, {
 *   pieces: { mine: (pen) => pen.dot(pen.colors.poison, 0, 0, 30) },
 * });
 */
export function defineLook<T extends Twist>(twist: T, look: TwistLook): T {
  if (!twist?.name) throwInvalid('twist', 'a twist from defineTwist', twist, INVALID_PROP);
  const checkFunction = ofType('function');
  const pieceKinds = Object.keys(twist.pieces ?? {});
  const checkLook = fieldsOf({
    pieces: fieldsOf(forKeys(pieceKinds, nullable(checkFunction))),
    foods: fieldsOf(forKeys(Object.keys(twist.foods ?? {}), nullable(checkFunction))),
    glides: listOf(oneOf(pieceKinds), 0, MAX_GLIDES),
    words: checkWords,
    ...forKeys(['overFood', 'marks', 'snakes', 'say'], checkFunction),
  });
  checkLook(look, `${twist.name}'s look`, INVALID_PROP);
  return { ...twist, look };
}
