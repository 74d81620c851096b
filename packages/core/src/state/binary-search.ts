/** The index of the first item whose key is at least `key`, in a list that is sorted by that key. */
export function binarySearch<T>(
  list: readonly T[],
  keyOf: (item: T) => number,
  key: number,
): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (keyOf(list[middle]!) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
