import { throwError } from '../../errors/snake-error';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS_PER_CHARACTER = 6;

export interface BitWriter {
  /** A number in exactly `width` bits, the highest first. */
  fixed(value: number, width: number): void;
  /** A number in an exponential Golomb code. Those below `2 ** order` take `order + 1` bits. */
  unsigned(value: number, order?: number): void;
  /** The bits as URL-safe characters, padded with zeros. */
  finish(): string;
}

export interface BitReader {
  fixed(width: number): number;
  unsigned(order?: number): number;
  /** Throws if any bits other than the padding are left. */
  finish(): void;
}

/** How many bits it takes to tell this many things apart. */
export function bitsNeededFor(choices: number): number {
  return 32 - Math.clz32(choices - 1);
}

/** The checksum was right, so this text was made by something other than `encodeReplay`. */
export function throwGarbled(): never {
  throwError('invalid-replay', 'garbled-replay', "This replay's contents don't describe a game");
}

/** Writes already encoded text with its length first, so that a reader can tell where it ends. */
export function writeNested(bits: BitWriter, characters: string): void {
  bits.unsigned(characters.length);
  for (const character of characters) bits.fixed(ALPHABET.indexOf(character), BITS_PER_CHARACTER);
}

export function readNested(bits: BitReader): string {
  let characters = '';
  for (let left = bits.unsigned(); left > 0; left--)
    characters += ALPHABET[bits.fixed(BITS_PER_CHARACTER)];
  return characters;
}

export function createBitWriter(): BitWriter {
  const characters: string[] = [];
  let pending = 0;
  let filled = 0;

  const fixed: BitWriter['fixed'] = (value, width) => {
    while (width--) {
      pending = (pending << 1) | ((value >>> width) & 1);
      if (++filled < BITS_PER_CHARACTER) continue;
      characters.push(ALPHABET[pending]!);
      pending = filled = 0;
    }
  };

  return {
    fixed,
    unsigned(value, order = 0) {
      const shifted = value + (1 << order);
      const width = bitsNeededFor(shifted + 1);
      fixed(0, width - order - 1);
      fixed(shifted, width);
    },
    finish() {
      if (filled) fixed(0, BITS_PER_CHARACTER - filled);
      return characters.join('');
    },
  };
}

export function createBitReader(characters: string): BitReader {
  let next = 0;
  let pending = 0;
  let left = 0;

  const fixed: BitReader['fixed'] = (width) => {
    let value = 0;
    while (width--) {
      if (!left) {
        pending = ALPHABET.indexOf(characters[next++] ?? throwGarbled());
        left = BITS_PER_CHARACTER;
      }
      value = (value << 1) | ((pending >> --left) & 1);
    }
    return value;
  };

  return {
    fixed,
    unsigned(order = 0) {
      let width = order;
      while (!fixed(1)) if (++width > 30) throwGarbled();
      return (1 << width) + fixed(width) - (1 << order);
    },
    finish() {
      if (next < characters.length || fixed(left)) throwGarbled();
    },
  };
}
