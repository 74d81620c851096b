import { createHash } from 'node:crypto';

/** A draw from the standard normal distribution, which is always the same for one name. */
export function seededGaussian(name: string): number {
  const bytes = createHash('sha256').update(name).digest();
  const uniform = (offset: number): number => (bytes.readUInt32BE(offset) + 1) / 2 ** 32;
  // The Box-Muller transform.
  return Math.sqrt(-2 * Math.log(uniform(0))) * Math.cos(2 * Math.PI * uniform(4));
}
