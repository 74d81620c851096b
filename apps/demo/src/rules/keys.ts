import type { KeyBindings } from '@snake/react';

/** A row for each person, of `KeyboardEvent.code` values in the order of `WAYS`. */
export type KeyTable = readonly (readonly string[])[];

export const WAYS = ['up', 'left', 'down', 'right'] as const;

export const USUAL_KEYS: KeyTable = [
  ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
  ['Numpad8', 'Numpad4', 'Numpad2', 'Numpad6'],
];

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

export function canSteer(code: string): boolean {
  return /^(Key[A-Z]|(Digit|Numpad)\d)$/.test(code) || Object.hasOwn(SYMBOLS, code);
}

export function nameKey(code: string): string {
  return SYMBOLS[code] ?? code.replace(/Key|Digit/, '').replace('Numpad', 'N');
}

export function isKeyTable(value: unknown, people: number): boolean {
  if (!Array.isArray(value) || value.length !== people) return false;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === WAYS.length &&
    row.every((code) => typeof code === 'string' && canSteer(code));
  return value.every(isRow) && new Set(value.flat()).size === people * WAYS.length;
}

/** Puts a key in another's place. If it was in use, the two swap, so no key ever has two jobs. */
export function replaceKey(table: KeyTable, old: string, code: string): KeyTable {
  return table.map((row) => row.map((key) => (key === old ? code : key === code ? old : key)));
}

/** The board's `keys` prop. Without a table, the library's own keys stand. */
export function toBindings(table: KeyTable | undefined, people: number): KeyBindings[] | undefined {
  return table
    ?.slice(0, people)
    .map((row) => Object.fromEntries(WAYS.map((way, index) => [way, row[index]])));
}
