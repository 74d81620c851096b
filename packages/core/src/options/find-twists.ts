import { formatValue } from '../errors/checks';
import { throwError } from '../errors/snake-error';

export function howToAddTwist(name: string): string {
  return `To add it, use an engine that has it: createEngine([the twist named ${formatValue(name)}])`;
}

/** The twists with these names, in the order in which they run. An unknown name is an error. */
export function findTwists<Twist extends { name: string }>(
  known: readonly Twist[],
  names: readonly string[],
): Twist[] {
  const found = known.filter(({ name }) => names.includes(name));
  const unknown = names.findIndex((name) => !found.some((twist) => twist.name === name));
  if (unknown < 0) return found;

  const twist = names[unknown]!;
  const choices = known.map(({ name }) => name);
  const problem = `twists[${unknown}] must be one of ${choices.map(formatValue).join(', ')}, got ${formatValue(twist)}`;
  const message = `${problem}. ${howToAddTwist(twist)}`;
  throwError('invalid-option', 'unknown-twist', message, { twist, choices });
}
