/*
 * A replay's text is `S`, the version, the contents' length, the contents and a checksum. The length
 * tells a text that was cut short from one that was mistyped. The checksum ends it with a letter or
 * a digit, since chat programs leave a final `-` or `_` out of a link.
 */
import { SnakeError } from '../../snake-error';

export const MAX_TEXT = 1_000_000;
const VERSION = '1';
const LENGTH_DIGITS = 4;
const HEADER_DIGITS = 6;
const CHECKSUM_DIGITS = 7;

function base36(value: number, digits: number): string {
  return value.toString(36).padStart(digits, '0');
}

/** CRC-32, as in zip and PNG. It catches every wrong letter and every swap of two neighbours. */
function crc32(text: string): number {
  let crc = ~0;
  for (let i = 0; i < text.length; i++) {
    crc ^= text.charCodeAt(i);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

export function seal(contents: string): string {
  const signed = `S${VERSION}${base36(contents.length, LENGTH_DIGITS)}${contents}`;
  return signed + base36(crc32(signed), CHECKSUM_DIGITS);
}

function explain(text: string, expected: string): SnakeError {
  const mistyped = new SnakeError(
    'invalid-replay',
    "This replay is mistyped: it doesn't match its checksum. Copy it again",
  );
  // If the checksum suits the header that should be there, the slip is in the header.
  if (text.slice(-CHECKSUM_DIGITS) === expected.slice(-CHECKSUM_DIGITS)) return mistyped;

  const [, version, length] = /^S(?:$|([1-9])([0-9a-z]{4})?)/.exec(text) ?? [];
  if (!version && text !== 'S') {
    const found = text ? `starts with ${JSON.stringify(text.slice(0, 12))}` : 'is empty';
    return new SnakeError('invalid-replay', `A replay starts with "S1", but this text ${found}`);
  }
  if (version && version !== VERSION) {
    return new SnakeError(
      'newer-replay',
      `This replay is from a newer version (format ${version}). Update @snake/core to play it`,
    );
  }

  const whole = length ? HEADER_DIGITS + parseInt(length, 36) + CHECKSUM_DIGITS : HEADER_DIGITS;
  if (text.length >= whole) return mistyped;
  const count = length ? `${text.length} of its ${whole}` : `only ${text.length}`;
  return new SnakeError(
    'truncated-replay',
    `This replay is cut short: it has ${count} characters. Copy all of it`,
  );
}

/** The contents of a text that `seal` made, or an error that says what happened to it. */
export function unseal(given: string): string {
  // Mail programs break long lines, so white space is ignored inside the text as well as around it.
  const text = given.replace(/[\s\u00ad\u200b-\u200f\u2060]/g, '');
  const contents = text.slice(HEADER_DIGITS, -CHECKSUM_DIGITS);
  const expected = seal(contents);
  if (text !== expected || /[^\w-]/.test(contents)) throw explain(text, expected);
  return contents;
}
