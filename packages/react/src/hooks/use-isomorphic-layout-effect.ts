import { useEffect, useLayoutEffect } from 'react';

/** `useLayoutEffect`, of which React 18 complains on a server, although neither runs there. */
export const useIsomorphicLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
