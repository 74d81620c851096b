const CHARACTER = '[2-9A-HJKMNP-Z]';
const IN_LINK = new RegExp(`room(?:=3D|=|%3D|%253D)\\s*(${CHARACTER}{8})`, 'i');
/** The lookahead lets matches overlap: in "game ABCD 2345", "game ABCD" could be a code too. */
const AMONG_WORDS = new RegExp(`\\b(?=(${CHARACTER}{4}[ -]?${CHARACTER}{4})\\b)`, 'gi');

/** Capitals and digits tell a code from ordinary words of the same length. */
function rate(candidate: string): number {
  return 2 * Number(candidate === candidate.toUpperCase()) + Number(/\d/.test(candidate));
}

/** Finds a room's code in a typed code, a link, or a whole chat message that holds either. */
export function findRoomCode(text: string): string {
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const [, inLink] = IN_LINK.exec(plain.replace(/[\r\n]/g, '')) ?? [];
  const candidates = Array.from(plain.matchAll(AMONG_WORDS), ([, code]) => code!);
  const [best] = candidates.reverse().sort((a, b) => rate(b) - rate(a));
  return inLink ?? best ?? plain.trim();
}
