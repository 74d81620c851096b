import { throwGarbled, type BitReader, type BitWriter } from './bits';

/** Writes one type of value as bits, and reads it back. Reading checks only the lengths of lists. */
export interface Field<T> {
  write(bits: BitWriter, value: T): void;
  read(bits: BitReader): T;
}

export const unsigned: Field<number> = {
  write: (bits, value) => bits.unsigned(value),
  read: (bits) => bits.unsigned(),
};

function readCount(bits: BitReader, max: number): number {
  const count = bits.unsigned();
  return count > max ? throwGarbled() : count;
}

/** One of a list of values, stored as its index. New values must go at the end of the list. */
export function choice<T>(choices: readonly T[]): Field<T> {
  return {
    write: (bits, value) => bits.unsigned(choices.indexOf(value)),
    read: (bits) => choices[readCount(bits, choices.length - 1)]!,
  };
}

export function list<T>(item: Field<T>, max: number): Field<readonly T[]> {
  return {
    write(bits, values) {
      bits.unsigned(values.length);
      for (const value of values) item.write(bits, value);
    },
    read: (bits) => Array.from({ length: readCount(bits, max) }, () => item.read(bits)),
  };
}

/** One bit says which of two fields follows. */
export function either<A, B>(
  first: Field<A>,
  second: Field<B>,
  isSecond: (value: A | B) => boolean,
): Field<A | B> {
  return {
    write(bits, value) {
      const which = isSecond(value);
      bits.fixed(which ? 1 : 0, 1);
      if (which) second.write(bits, value as B);
      else first.write(bits, value as A);
    },
    read: (bits) => (bits.fixed(1) ? second : first).read(bits),
  };
}

/** A value that equals the default takes a single bit. */
export function withDefault<T, Usual>(defaultValue: Usual, field: Field<T>): Field<T | Usual> {
  const nothing: Field<Usual> = { write() {}, read: () => defaultValue };
  return either(nothing, field, (value) => JSON.stringify(value) !== JSON.stringify(defaultValue));
}

export function record<T>(fields: { [Key in keyof T]-?: Field<T[Key]> }): Field<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return {
    write: (bits, value) => keys.forEach((key) => fields[key].write(bits, value[key])),
    read: (bits) => Object.fromEntries(keys.map((key) => [key, fields[key].read(bits)])) as T,
  };
}

/** A value that is converted, and then stored in another field. */
export function storedAs<T, Stored>(
  field: Field<Stored>,
  store: (value: T) => Stored,
  restore: (stored: Stored) => T,
): Field<T> {
  return {
    write: (bits, value) => field.write(bits, store(value)),
    read: (bits) => restore(field.read(bits)),
  };
}

const codeUnit: Field<string> = {
  write: (bits, unit) => bits.unsigned(unit.charCodeAt(0), 7),
  read: (bits) => String.fromCharCode(bits.unsigned(7)),
};

function textOfUpTo(maxLength: number): Field<string> {
  return storedAs(
    list(codeUnit, maxLength),
    (value) => value.split(''),
    (units) => units.join(''),
  );
}

export const text: Field<string> = /* @__PURE__ */ textOfUpTo(200);

/** Any number, as the digits that JavaScript prints for it, which read back exactly. */
export const decimal: Field<number> = /* @__PURE__ */ storedAs(text, String, Number);

/** Any JSON, as its text. */
export function json(maxLength: number): Field<unknown> {
  return storedAs(textOfUpTo(maxLength), JSON.stringify, (source) => {
    try {
      return JSON.parse(source);
    } catch {
      throwGarbled();
    }
  });
}
