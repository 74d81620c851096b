import { useState } from 'react';
import { equal } from '../props/equal';

/** The value from an earlier render, for as long as the new one is equal to it. */
export function useStable<T>(value: T): T {
  const [kept, keep] = useState(() => value);
  if (equal(kept, value)) return kept;
  keep(() => value);
  return value;
}
