/** The line ends that `parseLevel` knows. A file that was converted twice has `\r\r\n`. */
const LINE_END = /\r\r?\n|[\r\n\u0085\u2028\u2029]/;

export function splitLines(text: string): string[] {
  return text.replace(/^\ufeff/, '').split(LINE_END);
}

export function isComment(line: string): boolean {
  return line.trimStart().startsWith(';');
}

/** True if a line contains a word, which means that it is a title or a note and not a board row. */
export function containsWord(line: string): boolean {
  const words = line.match(/[a-z]{3,}|[가-힣]{2,}/gi) ?? [];
  return words.some(
    (word) => new Set(word).size > Math.min(2, word.length - 1) && /[^A-Z]/.test(word),
  );
}

/** Converts a line and a column, both counted from 1, to an offset in the text. */
export function positionToOffset(
  text: string,
  { line, column }: { line: number; column: number },
): number {
  const lines = text.split('\n', line - 1);
  return lines.reduce((offset, { length }) => offset + length + 1, column - 1);
}
