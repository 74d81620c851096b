import { useState } from 'react';
import { equal } from '../props/equal';

/** Like `useMemo`, but it compares the inputs by value, so a host may write its props inline. */
export function useDeepMemo<T>(create: () => T, inputs: unknown[]): T {
  const [memo, setMemo] = useState(() => ({ inputs, value: create() }));
  if (equal(memo.inputs, inputs)) return memo.value;
  const value = create();
  setMemo({ inputs, value });
  return value;
}
