import { limits } from '@snake/core';
import { decodeLevelName, encodeLevelName } from './level-name';

/** A room's longest name is 20 characters and a number. An emoji counts as two here. */
const MAX_NAME_LENGTH = 48;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The value of `names` in the link to a room's replay. */
export function encodePlayerNames(names: readonly string[]): string {
  return encodeLevelName(names.join('\n'));
}

/** Returns `undefined` for a damaged value. The replay then plays without names. */
export function decodePlayerNames(text: string): string[] | undefined {
  const names = decodeLevelName(text)?.split('\n');
  const isValid = (name: string): boolean =>
    !!name && name.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Bidi_Control}]/u.test(name);
  return names && names.length <= limits.maxSnakes && names.every(isValid) ? names : undefined;
}

/** `<bdi>` for plain text: it keeps a right-to-left name from reordering the sentence around it. */
export function isolateName(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
