/** Joins the lines that aren't empty, with a full stop between them where one is missing. */
export function joinSentences(lines: (string | undefined)[]): string {
  const said = lines.filter(Boolean) as string[];
  const isUnfinished = (line: string, index: number): boolean =>
    index < said.length - 1 && !/[.!?…。！？]$/.test(line);
  return said.map((line, index) => (isUnfinished(line, index) ? `${line}.` : line)).join(' ');
}
