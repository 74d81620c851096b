/*
 * A replay's text is `S`, the version, the contents' length, the contents and a checksum. The length
 * tells a text that was cut short from one that was mistyped. The checksum ends it with a letter or
 * a digit, since chat programs leave a final `-` or `_` out of a link.
 */
import { throwError } from '../../errors/snake-error';
import type { RulesVersion } from '../../state/game-state';

const VERSIONS: readonly RulesVersion[] = [1, 2];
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

export function addEnvelope(contents: string, version: RulesVersion): string {
  const signed = `S${version}${base36(contents.length, LENGTH_DIGITS)}${contents}`;
  return signed + base36(crc32(signed), CHECKSUM_DIGITS);
}

export function throwNewerFormat(what: string, values: Record<string, number>): never {
  const message = `This replay is from a newer version (${what}). Update @snake/core to play it`;
  throwError('newer-replay', 'newer-replay', message, values);
}

function throwMistyped(): never {
  const message = "This replay is mistyped: it doesn't match its checksum. Copy it again";
  throwError('invalid-replay', 'mistyped-replay', message);
}

/** @param expected What the text would be, in each version, if its contents were right. */
function throwUnreadable(text: string, expected: string[]): never {
  // If the checksum matches another possible header, the typing mistake is in the header.
  const checksum = text.slice(-CHECKSUM_DIGITS);
  if (expected.some((whole) => whole.slice(-CHECKSUM_DIGITS) === checksum)) throwMistyped();

  const [, version, digits] = /^S(?:$|([1-9])([0-9a-z]{4})?)/.exec(text) ?? [];
  if (!version && text !== 'S') {
    const start = text.slice(0, 12);
    const found = text ? `starts with ${JSON.stringify(start)}` : 'is empty';
    const message = `A replay starts with "S1" or "S2", but this text ${found}`;
    throwError('invalid-replay', 'not-a-replay', message, { start });
  }
  if (Number(version) > VERSIONS.length)
    throwNewerFormat(`format ${version}`, { version: Number(version) });

  const needed = digits ? HEADER_DIGITS + parseInt(digits, 36) + CHECKSUM_DIGITS : undefined;
  const { length } = text;
  if (length >= (needed ?? HEADER_DIGITS)) throwMistyped();
  const count = needed ? `${length} of its ${needed}` : `only ${length}`;
  const message = `This replay is cut short: it has ${count} characters. Copy all of it`;
  throwError('truncated-replay', 'truncated-replay', message, { length, needed });
}

/** The inverse of `addEnvelope`. Its errors say whether the text was cut short or mistyped. */
export function removeEnvelope(given: string): { contents: string; version: RulesVersion } {
  // Mail programs break long lines, so white space is ignored inside the text as well as around it.
  const text = given.replace(/[\s\u00ad\u200b-\u200f\u2060]/g, '');
  const contents = text.slice(HEADER_DIGITS, -CHECKSUM_DIGITS);
  const version = VERSIONS.find((known) => text.startsWith(`S${known}`));
  if (version && text === addEnvelope(contents, version) && !/[^\w-]/.test(contents))
    return { contents, version };
  throwUnreadable(
    text,
    VERSIONS.map((known) => addEnvelope(contents, known)),
  );
}
