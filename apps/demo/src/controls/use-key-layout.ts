import { useEffect, useState } from 'react';
import type { KeyLayout } from '../rules/keys';

interface WithKeyboard {
  keyboard?: { getLayoutMap(): Promise<KeyLayout> };
}

/** The keyboard layout. Only Chromium provides it, and not in a cross-origin frame. */
export function useKeyLayout(): KeyLayout | undefined {
  const [layout, setLayout] = useState<KeyLayout>();
  useEffect(() => {
    const { keyboard } = navigator as WithKeyboard;
    const ask = (): void => void keyboard?.getLayoutMap().then(setLayout, () => {});
    ask();
    // There is no event for a layout change, so check again whenever the window gets focus.
    addEventListener('focus', ask);
    return () => removeEventListener('focus', ask);
  }, []);
  return layout;
}
