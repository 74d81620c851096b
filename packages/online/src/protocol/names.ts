import { MAX_NAME_LENGTH } from './limits';
import { RoomException } from './room-error';

/** Normalizing a long run of accents takes seconds, so a longer name is refused without it. */
const MAX_TYPED_LENGTH = 1000;
/** White space, and the letters and symbols that fonts draw as a space. */
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}\u{13441}\u{13442}]+/gu;
/** Control characters break a line, and direction marks reorder the text beside the name. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb]/gu;
/** A leading accent attaches to the text before the name, and a tall stack covers other lines. */
const STRAY_ACCENTS = /^[\s\p{M}\p{Cf}]+|(?<=(?:[\p{Mn}\p{Me}]\p{Cf}*){3})[\p{Mn}\p{Me}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
const INVISIBLE = /[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** For each Latin letter, the Cyrillic, Greek and other characters that look like it. */
const LOOKALIKES = {
  a: 'АаΑαɑ',
  b: 'ВЬΒ',
  c: 'СсϹϲ',
  d: 'ԁ',
  e: 'ЕеΕ',
  g: 'ɡ',
  h: 'НһΗ',
  j: 'Јјϳ',
  k: 'КкΚκ',
  l: 'Ii1|ıІіӀӏΙιǀ',
  m: 'МмΜ',
  n: 'Ν',
  o: '0ОоΟοօ',
  p: 'РрΡρ',
  q: 'Ԛԛ',
  s: 'Ѕѕ',
  t: 'ТтΤ',
  u: 'υս',
  v: 'νѴѵ',
  w: 'Ԝԝ',
  x: 'ХхΧχ',
  y: 'УуҮүΥγ',
  z: 'Ζ',
};

/** Cleans up a typed name. Throws `bad-name` if it is blank or too long. */
export function parseName(typed: string): string {
  const text = typed.length > MAX_TYPED_LENGTH ? '' : typed.normalize();
  const name = text.replace(BLANKS, ' ').replace(CONTROLS, '').replace(STRAY_ACCENTS, '').trim();
  if (VISIBLE.test(name) && [...name].length <= MAX_NAME_LENGTH) return name;
  const message = `A name has 1 to ${MAX_NAME_LENGTH} visible characters. Type another.`;
  throw new RoomException('bad-name', message);
}

function toLatin(character: string): string {
  const match = Object.entries(LOOKALIKES).find(([, others]) => others.includes(character));
  return match?.[0] ?? character;
}

/** Names that look the same have the same key. */
export function getNameKey(name: string): string {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '');
  return Array.from(visible, toLatin).join('').toLowerCase().replaceAll('rn', 'm');
}

/** Adds a number to a name that looks like one of the others: a second Kim is "Kim 2". */
export function makeNameUnique(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(getNameKey));
  let unique = name;
  for (let number = 2; taken.has(getNameKey(unique)); number++) unique = `${name} ${number}`;
  return unique;
}

/** Wraps a right-to-left name in Unicode isolates, so that it can't reorder a sentence around it. */
export function isolateName(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
