/** The line ends that `parseLevel` knows. A file that was converted twice has `\r\r\n`. */
const LINE_END = /\r\r?\n|[\r\n\u0085\u2028\u2029]/;

export function splitLines(text: string): string[] {
  return text.replace(/^\ufeff/, '').split(LINE_END);
}

export function isComment(line: string): boolean {
  return line.trimStart().startsWith(';');
}

export function isBlank(line: string): boolean {
  return !line.trim();
}

/** The columns that the symbols of these lines lie in, without the margins that all lines share. */
export function findSymbolColumns(lines: string[]): [start: number, end: number] {
  const drawn = lines.filter((line) => !isBlank(line));
  return [
    drawn.reduce((start, line) => Math.min(start, line.search(/\S/)), Infinity),
    drawn.reduce((end, line) => Math.max(end, line.trimEnd().length), 0),
  ];
}

/** Converts a line and a column, both counted from 1, to an offset in the text. */
export function positionToOffset(
  text: string,
  { line, column }: { line: number; column: number },
): number {
  const lines = text.split('\n', line - 1);
  return lines.reduce((offset, { length }) => offset + length + 1, column - 1);
}
