// Undoes what chat apps, mail and social sites do to an address. Nothing here guesses at a setting.

/** What sites add to count their visitors. Any other strange name may be a misspelt setting. */
const TRACKING_PARAMETER =
  /^((utm|mc|mtm|pk|hsa|vero|oly|ref|fb|at|share|ga|gad|wt)[_.]\w+|_(ga|gl|ke|kx|hs\w+|branch\w+)|\w+clid|[gw]braid|igsh(id)?|mibextid|srsltid|sfnsn|mkt_tok|ncid|cmpid|trk|ref|referrer|source|src|from|via|feature|usp|si)(=|$)|^s=\d+\W*$|^t=[\w-]{16}/i;

/** A link that is passed from one site to another is escaped by each. */
const MAX_ESCAPES = 3;

const REPAIRS: [damage: RegExp, repair: string][] = [
  // The start of a route, as in `#/` and `#!/`
  [/^[#!/]+/, ''],
  // HTML and JSON
  [/&(amp;)+|\\u0026/gi, '&'],
  [/&(gt|lt|quot|apos|nbsp|shy);|<(w?br ?\/?|\/a|\/p)>/gi, ''],
  // Markdown's escapes, and its `[address](address)`
  [/\\(?=\W|_)|\]\(.*/gs, ''],
  // A line that mail has wrapped, and perhaps quoted
  [/[\r\n][\s>]*/g, ''],
  // Marks that can't be seen, and typographers' versions of plain ones
  [/\p{Cf}/gu, ''],
  [/[‐‑–]/g, '-'],
  [/—/g, '--'],
  [/×/g, 'x'],
  [/\.{3}/g, '…'],
];

function decodeEntities(text: string): string {
  return text.replace(/&#(x[\da-f]{1,4}|\d{1,5});/gi, (_, code: string) =>
    String.fromCharCode(Number(`0${code}`)),
  );
}

/** Mail's own encoding spells `=` as `=3D`, and breaks a line with a bare `=`. */
function decodeQuotedPrintable(text: string): string {
  return text.includes('=3D')
    ? text.replace(/=(\r?\n|%0D%0A|%0A)/gi, '').replaceAll('=3D', '=')
    : text;
}

/** Unlike `decodeURIComponent`, this lets a stray `%` be. */
function decodePercents(text: string): string {
  return new URLSearchParams(`text=${text}`).get('text')!;
}

function repairOnce(link: string): string {
  const repaired = REPAIRS.reduce(
    (text, [damage, repair]) => text.replace(damage, repair),
    decodeQuotedPrintable(decodeEntities(link)),
  );
  // A site that doesn't look for our `#` adds its `?query` or `#anchor` after it.
  const [ours] = repaired.split(/(?<!&)#/);
  return ours!
    .split(/[&?]/)
    .filter((part) => /[\p{L}\d]/u.test(part) && !TRACKING_PARAMETER.test(part))
    .map(decodePercents)
    .join('&');
}

/** The `name=value` pairs of an address's hash, with `&` between them and nothing escaped. */
export function repairLink(hash: string): string {
  let link = hash;
  for (let round = 0; round <= MAX_ESCAPES; round++) link = repairOnce(link);
  return link;
}

/** A value without the spaces that wrapping leaves. One between digits would make another number. */
export function removeSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/(?<!\d) | (?!\d)/g, '');
}

/** A value without the end of the sentence that it stood in: a full stop, a bracket, a particle. */
export function trimTrailingPunctuation(text: string): string {
  return text.replace(/(?<=[a-z\d])(?!,\p{L})[^a-z\d]+$/iu, '');
}

/** A replay's text states its own length, and its checksum would catch a wrong cut. */
export function extractReplayText(text: string): string {
  const plain = text.replace(/[^\w-]/g, '');
  const [, head, length] = /^(S[12]([\da-z]{4}))/.exec(plain) ?? [];
  const CHECKSUM_LENGTH = 7;
  return head ? plain.slice(0, head.length + parseInt(length!, 36) + CHECKSUM_LENGTH) : plain;
}
