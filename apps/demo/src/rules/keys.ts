import { defaultKeys, type KeyBindings } from '@snake/react';

/** One row for each player, of `KeyboardEvent.code` values in the order of `KEY_DIRECTIONS`. */
export type KeyTable = readonly (readonly string[])[];

export const KEY_DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

export const DEFAULT_KEY_TABLE: KeyTable = defaultKeys.map((keys) =>
  KEY_DIRECTIONS.map((direction) => keys[direction][0]!),
);

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
};

export function isSteeringKey(code: string): boolean {
  return /^(Key[A-Z]|(Digit|Numpad)\d)$/.test(code) || Object.hasOwn(SYMBOLS, code);
}

/** Maps a key's code to the character that it types on the player's keyboard. */
export type KeyLayout = ReadonlyMap<string, string>;

export function getKeyLabel(code: string, layout?: KeyLayout): string {
  // Digit keys are labelled with the digit, even on layouts that need Shift to type it.
  const typed = /\d/.test(code) ? undefined : layout?.get(code);
  // ß in upper case is SS, so it stays in lower case.
  if (typed) return typed.toUpperCase().length > 1 ? typed : typed.toUpperCase();
  return SYMBOLS[code] ?? code.replace(/Key|Digit/, '').replace('Numpad', 'N');
}

export function isKeyTable(value: unknown, people: number): boolean {
  if (!Array.isArray(value) || value.length !== people) return false;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === KEY_DIRECTIONS.length &&
    row.every((code) => typeof code === 'string' && isSteeringKey(code));
  return value.every(isRow) && new Set(value.flat()).size === people * KEY_DIRECTIONS.length;
}

/** Replaces the key `old` with `code`. If `code` is already in the table, the two keys swap. */
export function replaceKey(table: KeyTable, old: string, code: string): KeyTable {
  return table.map((row) => row.map((key) => (key === old ? code : key === code ? old : key)));
}

/**
 * The extra keys that also steer: WASD for a single player, and Numpad 5 for down. A key is left
 * out if the table uses it.
 */
export function findAlternateKeys(table: KeyTable, people: number): (string | undefined)[][] {
  const usual =
    people > 1
      ? defaultKeys.map((keys) => KEY_DIRECTIONS.map((direction) => keys[direction][1]))
      : [DEFAULT_KEY_TABLE[1]!];
  const taken = table.slice(0, people).flat();
  return usual.map((row) => row.map((code) => (code && taken.includes(code) ? undefined : code)));
}

/** Converts a table to the board's `keys` prop. Without a table, the library's defaults apply. */
export function toKeyBindings(
  table: KeyTable | undefined,
  people: number,
): KeyBindings[] | undefined {
  if (!table) return;
  const seconds = findAlternateKeys(table, people);
  return table.slice(0, people).map((row, player) => {
    const bindings = KEY_DIRECTIONS.map((direction, index) => {
      const second = seconds[player]![index];
      return [direction, second ? [row[index], second] : row[index]];
    });
    return Object.fromEntries(bindings);
  });
}
