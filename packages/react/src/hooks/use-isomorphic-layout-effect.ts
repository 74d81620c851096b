import { useEffect, useLayoutEffect } from 'react';

/** `useLayoutEffect` in a browser. On a server React 18 warns about it, so `useEffect` is used. */
export const useIsomorphicLayoutEffect =
  typeof document === 'undefined' ? useEffect : useLayoutEffect;
