import type { BoardSize, Cell } from '../board/cell';
import { directions, type Direction } from '../board/direction';
import { CAUSES } from '../entities/causes';
import type { Piece, PieceTraits } from '../entities/entities';
import { checkObject, fieldsOf, integer, listOf, oneOf, text, type Check } from '../errors/checks';
import { cellOn, checkBoolean, checkName } from './check-options';
import { copyJson } from './copy-json';
import { MAX_PIECE_TEXT } from './limits';

/** The checks for the traits of a kind of piece, which a single piece can override. */
export const PIECE_TRAIT_CHECKS = {
  glyph: text(16),
  label: text(500),
  solid: checkBoolean,
  harmful: checkBoolean,
  wanted: checkBoolean,
  cause: oneOf(CAUSES),
  pushTo: checkName,
};

const checkDirection = oneOf(directions);
const checkSides = listOf(checkDirection, 0, 4);
export const checkPieceTraits = fieldsOf<PieceTraits>(PIECE_TRAIT_CHECKS);

/** Checks the optional fields that mean the same on every food and piece. */
export function checkCommonFields(size: BoardSize, thing: Partial<Piece>, name: string): void {
  const { heading, deadlySides, exits } = thing;
  if (heading !== undefined) checkDirection(heading, `${name}.heading`);
  if (deadlySides !== undefined) checkSides(deadlySides, `${name}.deadlySides`);
  if (exits === undefined) return;
  const cell = cellOn(size);
  const checkExits = fieldsOf<Record<Direction, Cell>>({
    up: cell,
    right: cell,
    down: cell,
    left: cell,
  });
  checkExits(exits, `${name}.exits`);
}

/** Checks one item of the `pieces` option. */
export function listedPieceOn(size: BoardSize): Check<Piece> {
  const checkCell = cellOn(size);
  return (value, name) => {
    const { x, y, kind, ...rest } = checkObject(value, name) as Piece;
    // The keys are sorted, so that equal rules give equal JSON.
    const keys = Object.keys(rest).sort();
    const fields = copyJson(Object.fromEntries(keys.map((key) => [key, rest[key]])), name);
    checkCommonFields(size, fields, name);
    if (fields.traits !== undefined) checkPieceTraits(fields.traits, `${name}.traits`);
    const { length } = JSON.stringify(fields);
    integer(0, MAX_PIECE_TEXT)(length, `the length of ${name}'s further fields`);
    return { ...checkCell({ x, y }, name), kind: checkName(kind, `${name}.kind`), ...fields };
  };
}
