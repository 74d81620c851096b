import { useSyncExternalStore } from 'react';

function subscribeToNothing(): () => void {
  return () => {};
}

/** True on a server and during hydration. Afterwards the component renders again, with false. */
export function useIsHydrating(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
}
