// Resolves the options that depend on an engine's twists: `twists`, `twistOptions` and `pieces`.
import type { BoardSize } from '../board/cell';
import type { Piece } from '../entities/entities';
import type { TwistTraits } from '../entities/twist-traits';
import { formatValue, listOf } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { listedPieceOn } from './check-pieces';
import { findTwists } from './find-twists';
import { MAX_PIECES } from './limits';
import type { GameOptions, ResolvedOptions } from './options';
import { resolveTwistOptions } from './twist-options';

/** The fields of a twist that the options are checked against. */
interface TwistDeclaration {
  name: string;
  traits?: TwistTraits;
  excludes?: Readonly<Record<string, string>>;
  options?: unknown;
  pieces?: object;
}

export interface ResolvedTwists extends Pick<ResolvedOptions<string>, 'twistOptions' | 'pieces'> {
  /** In the order in which they run. */
  twists: readonly TwistDeclaration[];
}

function checkExclusions(twists: readonly TwistDeclaration[]): void {
  for (const { name: twist, excludes = {} } of twists) {
    for (const [other, why] of Object.entries(excludes)) {
      if (!twists.some(({ name }) => name === other)) continue;
      const message = `The twists "${twist}" and "${other}" don't go together: ${why}`;
      throwError('invalid-option', 'twists-clash', message, { twist, other, why });
    }
  }
}

function checkPieceKinds(twists: readonly TwistDeclaration[], pieces: readonly Piece[]): void {
  const choices = twists.flatMap((twist) => Object.keys(twist.pieces ?? {}));
  const i = pieces.findIndex(({ kind }) => !choices.includes(kind));
  if (i < 0) return;
  const { kind } = pieces[i]!;
  const message = `pieces[${i}] is of the kind ${formatValue(kind)}, which none of the game's twists has. Add its twist to twists`;
  throwError('invalid-option', 'unknown-kind', message, { kind, choices });
}

export function resolveTwists(
  known: readonly TwistDeclaration[],
  options: GameOptions<string> & BoardSize,
): ResolvedTwists {
  const pieces = listOf(listedPieceOn(options), 0, MAX_PIECES)(options.pieces ?? [], 'pieces');
  const twists = findTwists(known, options.twists ?? []);
  checkExclusions(twists);
  checkPieceKinds(twists, pieces);
  const twistOptions = resolveTwistOptions(twists, options.twistOptions ?? {});
  return { twists, ...(twistOptions && { twistOptions }), ...(pieces.length > 0 && { pieces }) };
}
