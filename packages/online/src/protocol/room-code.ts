/** It leaves out 0, 1, I, L and O, which are easy to confuse. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;
export const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export const NO_SUCH_ROOM = 'No room has this code. Check the code, or make a new room.';

/** Turns a code as people type it, such as "abcd-2345 ", into "ABCD2345". */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '');
}
