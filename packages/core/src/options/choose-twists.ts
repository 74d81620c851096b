import { formatValue } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import type { Piece } from '../entities/entities';
import type { TwistTraits } from '../entities/twist-traits';

/** As much of a twist as the options depend on. */
export interface KnownTwist {
  name: string;
  traits?: TwistTraits;
  excludes?: Readonly<Record<string, string>>;
  pieces?: object;
}

export function howToAddTwist(name: string): string {
  return `To add it, use an engine that has it: createEngine([the twist named ${formatValue(name)}])`;
}

/** The twists with these names, in the order in which they run. */
export function chooseTwists<Twist extends KnownTwist>(
  known: readonly Twist[],
  names: readonly string[],
): Twist[] {
  const chosen = known.filter(({ name }) => names.includes(name));
  const unknown = names.findIndex((name) => !chosen.some((twist) => twist.name === name));
  if (unknown < 0) return chosen;

  const twist = names[unknown]!;
  const choices = known.map(({ name }) => name);
  const problem = `twists[${unknown}] must be one of ${choices.map(formatValue).join(', ')}, got ${formatValue(twist)}`;
  throwError('invalid-option', 'unknown-twist', `${problem}. ${howToAddTwist(twist)}`, {
    twist,
    choices,
  });
}

export function checkExclusions(twists: readonly KnownTwist[]): void {
  for (const { name: twist, excludes = {} } of twists) {
    for (const [other, why] of Object.entries(excludes)) {
      if (!twists.some(({ name }) => name === other)) continue;
      const message = `The twists "${twist}" and "${other}" don't go together: ${why}`;
      throwError('invalid-option', 'twists-clash', message, { twist, other, why });
    }
  }
}

export function checkPieceKinds(twists: readonly KnownTwist[], pieces: readonly Piece[]): void {
  const choices = twists.flatMap((twist) => Object.keys(twist.pieces ?? {}));
  const i = pieces.findIndex(({ kind }) => !choices.includes(kind));
  if (i < 0) return;
  const { kind } = pieces[i]!;
  const message = `pieces[${i}] is of the kind ${formatValue(kind)}, which none of the game's twists has. Add its twist to twists`;
  throwError('invalid-option', 'unknown-kind', message, { kind, choices });
}
