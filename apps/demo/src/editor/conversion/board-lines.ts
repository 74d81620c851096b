/** A line of pasted text, and the symbol of each cell that it would give as a row. */
export interface BoardLine {
  text: string;
  cells: string[];
}

const graphemes = new Intl.Segmenter();

export function splitGraphemes(text: string): string[] {
  // Segmenting is slow, and only emoji and accents need it.
  if (!/[\p{M}\p{Cf}\p{Emoji_Modifier}]/u.test(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** True if a line contains a word, which suggests that it is a title or a note and not a row. */
export function containsWord(line: string): boolean {
  const words = line.match(/[가-힣]{2,}|[\p{Lu}\p{Ll}]{3,}/gu) ?? [];
  return words.some(
    (word) => new Set(word).size > Math.min(2, word.length - 1) && /\P{Lu}/u.test(word),
  );
}

/** How often each value occurs, the most frequent first. */
export function countByFrequency<T>(values: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** The most frequent number. In a tie, the largest. */
export function mostCommon(numbers: number[]): number | undefined {
  return [...countByFrequency(numbers.toSorted((a, b) => b - a)).keys()][0];
}
