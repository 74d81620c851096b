/** `--full` asks for the sample sizes that the docs publish. */
export function sampleSize(quick: number, full: number): number {
  return process.argv.includes('--full') ? full : quick;
}

export function meanOf(values: number[]): { mean: number; standardError: number } {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, standardError: Math.sqrt(squares / (count - 1) / count) };
}

/** The value that this share of all values doesn't exceed. A share of 1 gives the largest. */
export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1]!;
}

export function format(value: number, digits = 0): string {
  return value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** The median, and then the range. */
export function spread(values: number[], digits: number, unit: string): string {
  const [median, least, most] = [
    quantile(values, 0.5),
    Math.min(...values),
    Math.max(...values),
  ].map((value) => format(value, digits));
  return `${median}${unit} (${least} to ${most})`;
}

/** Prints a figure against its target. A miss also fails the process. */
export function report(name: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${name}: ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}
