/*
 * What version 2 adds to the text: a count, and then each field as its tag and its length before its
 * value. A release that meets a tag it doesn't know can then tell a newer replay from a damaged one.
 */
import type { Piece } from '../../entities/entities';
import {
  MAX_PIECE_TEXT,
  MAX_PIECES,
  MAX_SNAKES,
  MAX_TWIST_OPTIONS_TEXT,
  MAX_TWISTS,
  MAX_VARIETIES,
} from '../../options/limits';
import type { ResolvedOptions, VarietyOptions } from '../../options/options';
import { createBitReader, createBitWriter, readNested, throwGarbled, writeNested } from './bits';
import { throwNewerFormat } from './envelope';
import {
  choice,
  decimal,
  json,
  list,
  record,
  text,
  withDefault,
  storedAs,
  unsigned,
  type Field,
} from './fields';

export interface Version2Fields {
  twists?: readonly { name: string; version: number }[];
  pieces?: readonly Piece[];
  timeLimitMs?: number;
  lives?: number;
  varieties?: readonly VarietyOptions[];
  scores?: readonly number[];
  twistOptions?: ResolvedOptions['twistOptions'];
  replace?: false;
}

/** The name of each kind is stored once, and the pieces refer to it by index. */
function pieces(): Field<readonly Piece[]> {
  const piece = record({
    x: unsigned,
    y: unsigned,
    kind: unsigned,
    fields: withDefault({}, json(MAX_PIECE_TEXT)),
  });
  return storedAs(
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
        kind: kinds[kind] ?? throwGarbled(),
      })),
  );
}

/** A field's tag is its index here, so new fields go at the end. */
function fieldsByTag(): [name: keyof Version2Fields, field: Field<unknown>][] {
  const optional = withDefault(undefined, unsigned);
  return [
    ['twists', list(record({ name: text, version: unsigned }), MAX_TWISTS)],
    ['pieces', pieces()],
    ['timeLimitMs', unsigned],
    ['lives', unsigned],
    [
      'varieties',
      list(
        record({ name: text, chance: decimal, points: optional, growth: optional }),
        MAX_VARIETIES,
      ),
    ],
    ['scores', list(unsigned, MAX_SNAKES)],
    ['twistOptions', json(MAX_TWIST_OPTIONS_TEXT)],
    ['replace', choice([false])],
  ];
}

export const taggedFields: Field<Version2Fields> = {
  write(bits, additions) {
    const present = [...fieldsByTag().entries()].filter(
      ([, [name]]) => additions[name] !== undefined,
    );
    bits.unsigned(present.length);
    for (const [tag, [name, field]] of present) {
      const value = createBitWriter();
      field.write(value, additions[name]);
      bits.unsigned(tag);
      writeNested(bits, value.finish());
    }
  },

  read(bits) {
    const fields = fieldsByTag();
    const additions: Record<string, unknown> = {};
    for (let left = bits.unsigned(); left > 0; left--) {
      const tag = bits.unsigned();
      const value = createBitReader(readNested(bits));
      const [name, field] = fields[tag] ?? throwNewerFormat(`field ${tag}`, { tag });
      if (name in additions) throwGarbled();
      additions[name] = field.read(value);
      value.finish();
    }
    return additions;
  },
};
