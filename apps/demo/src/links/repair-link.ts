// Undoes what chat apps, mail and social sites do to a URL. It never guesses a setting's value.

/** Only known tracking parameters are dropped. Any other unknown name may be a misspelt setting. */
const TRACKING_PARAMETER =
  /^((utm|mc|mtm|pk|hsa|vero|oly|ref|fb|at|share|ga|gad|wt)[_.]\w+|_(ga|gl|ke|kx|hs\w+|branch\w+)|\w+clid|[gw]braid|igsh(id)?|mibextid|srsltid|sfnsn|mkt_tok|ncid|cmpid|trk|ref|referrer|source|src|from|via|feature|usp|si)(=|$)|^s=\d+\W*$|^t=[\w-]{16}/i;

/** How many layers of escaping are undone. Each site that passes a link on may add one. */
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
  // Invisible characters, and typographic versions of ASCII characters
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

/** Mail's quoted-printable encoding writes `=` as `=3D`, and ends a wrapped line with `=`. */
function decodeQuotedPrintable(text: string): string {
  return text.includes('=3D')
    ? text.replace(/=(\r?\n|%0D%0A|%0A)/gi, '').replaceAll('=3D', '=')
    : text;
}

/** Unlike `decodeURIComponent`, this doesn't throw on a stray `%`. */
function decodePercents(text: string): string {
  return new URLSearchParams(`text=${text}`).get('text')!;
}

function repairOnce(link: string): string {
  const repaired = REPAIRS.reduce(
    (text, [damage, repair]) => text.replace(damage, repair),
    decodeQuotedPrintable(decodeEntities(link)),
  );
  // Some sites append their own `?query` or `#anchor` after our hash.
  const [ours] = repaired.split(/(?<!&)#/);
  return ours!
    .split(/[&?]/)
    .filter((part) => /[\p{L}\d]/u.test(part) && !TRACKING_PARAMETER.test(part))
    .map(decodePercents)
    .join('&');
}

/** Returns the hash's `name=value` pairs, unescaped and joined with `&`. */
export function repairLink(hash: string): string {
  let link = hash;
  for (let round = 0; round <= MAX_ESCAPES; round++) link = repairOnce(link);
  return link;
}

/**
 * Removes spaces left by line wrapping. A space between digits stays, so that the value is
 * rejected.
 */
export function removeSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/(?<!\d) | (?!\d)/g, '');
}

/** Removes what followed the link in a sentence: a full stop, a bracket or a Korean particle. */
export function trimTrailingPunctuation(text: string): string {
  return text.replace(/(?<=[a-z\d])(?!,\p{L})[^a-z\d]+$/iu, '');
}

/** Cuts replay text at the length given in its header. The checksum catches a wrong cut. */
export function extractReplayText(text: string): string {
  const plain = text.replace(/[^\w-]/g, '');
  const [, head, length] = /^(S[12]([\da-z]{4}))/.exec(plain) ?? [];
  const CHECKSUM_LENGTH = 7;
  return head ? plain.slice(0, head.length + parseInt(length!, 36) + CHECKSUM_LENGTH) : plain;
}
