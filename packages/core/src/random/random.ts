import { addWork } from '../work/count-work';

/*
 * Every random number is a pure function of the seed and a key, such as 'food 7'. So the seventh
 * food doesn't depend on how many numbers earlier foods used, or on which twists are on. Only
 * 32-bit integer arithmetic is used, and replays depend on every constant here.
 */

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

// The multipliers are those of the lowbias32 integer hash.
export function hashInteger(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return (value ^ (value >>> 16)) >>> 0;
}

/** @param key What the numbers are for, with a counter: `'food 7'`. */
export function createRandom(seed: number | string, key: string): Random {
  const text = `${key} ${seed}`;
  addWork(16 + text.length);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = hashInteger(hash + text.charCodeAt(i));

  let draws = 0;
  return (bound) => {
    addWork(4);
    // Values in the last, partial run of `bound` would favour small results.
    const limit = 0x100000000 - (0x100000000 % bound);
    let value: number;
    do value = hashInteger(hash ^ hashInteger(++draws));
    while (value >= limit);
    return value % bound;
  };
}
