/*
 * What version 2 adds to the text: a count, and then each field as its tag and its length before its
 * value. A release that meets a tag it doesn't know can so tell a newer replay from a damaged one.
 */
import { MAX_PIECES, MAX_SNAKES, MAX_TWISTS, MAX_VARIETIES } from '../../options/limits';
import type { VarietyOptions } from '../../options/options';
import type { Piece } from '../../things/things';
import {
  createBitReader,
  createBitWriter,
  readLetters,
  refuseContents,
  writeLetters,
} from './bits';
import { refuseNewer } from './envelope';
import { decimal, json, list, record, text, unless, via, whole, type Field } from './fields';

export interface Additions {
  twists?: readonly { name: string; version: number }[];
  pieces?: readonly Piece[];
  timeLimitMs?: number;
  lives?: number;
  varieties?: readonly VarietyOptions[];
  scores?: readonly number[];
}

/** Each kind is spelled once. */
function pieces(): Field<readonly Piece[]> {
  const piece = record({ x: whole, y: whole, kind: whole, fields: unless({}, json) });
  return via(
    record({ kinds: list(text, MAX_PIECES), pieces: list(piece, MAX_PIECES) }),
    (values) => {
      const kinds = [...new Set(values.map(({ kind }) => kind))];
      const pieces = values.map(({ x, y, kind, ...fields }) => ({
        x,
        y,
        kind: kinds.indexOf(kind),
        fields,
      }));
      return { kinds, pieces };
    },
    ({ kinds, pieces }) =>
      pieces.map(({ x, y, kind, fields }) => ({
        ...(fields as object),
        x,
        y,
        kind: kinds[kind] ?? refuseContents(),
      })),
  );
}

/** A field's tag is its place here, so this list may grow at its end and nowhere else. */
function fieldsByTag(): [name: keyof Additions, field: Field<unknown>][] {
  const optional = unless(undefined, whole);
  return [
    ['twists', list(record({ name: text, version: whole }), MAX_TWISTS)],
    ['pieces', pieces()],
    ['timeLimitMs', whole],
    ['lives', whole],
    [
      'varieties',
      list(
        record({ name: text, chance: decimal, points: optional, growth: optional }),
        MAX_VARIETIES,
      ),
    ],
    ['scores', list(whole, MAX_SNAKES)],
  ];
}

export const taggedFields: Field<Additions> = {
  write(bits, additions) {
    const present = [...fieldsByTag().entries()].filter(
      ([, [name]]) => additions[name] !== undefined,
    );
    bits.whole(present.length);
    for (const [tag, [name, field]] of present) {
      const value = createBitWriter();
      field.write(value, additions[name]);
      bits.whole(tag);
      writeLetters(bits, value.finish());
    }
  },

  read(bits) {
    const fields = fieldsByTag();
    const additions: Record<string, unknown> = {};
    for (let left = bits.whole(); left > 0; left--) {
      const tag = bits.whole();
      const value = createBitReader(readLetters(bits));
      const [name, field] = fields[tag] ?? refuseNewer(`field ${tag}`, { tag });
      if (name in additions) refuseContents();
      additions[name] = field.read(value);
      value.finish();
    }
    return additions;
  },
};
