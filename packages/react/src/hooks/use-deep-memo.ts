import { useMemo, useState } from 'react';
import { equal } from '../props/equal';

/** Like `useMemo`, but it compares the inputs by value, so a host may write its props inline. */
export function useDeepMemo<Inputs extends unknown[], FinalScore>(
  derive: (...inputs: Inputs) => FinalScore,
  ...inputs: Inputs
): FinalScore {
  const [kept, keep] = useState(inputs);
  const stable = equal(kept, inputs) ? kept : inputs;
  if (stable !== kept) keep(stable);
  return useMemo(() => derive(...stable), [derive, stable]);
}
