import { useEffect, useState } from 'react';
import type { KeyLayout } from '../rules/keys';

interface WithKeyboard {
  keyboard?: { getLayoutMap(): Promise<KeyLayout> };
}

/** Only Chromium tells the layout, and not to a page in another site's frame. */
export function useKeyLayout(): KeyLayout | undefined {
  const [layout, setLayout] = useState<KeyLayout>();
  useEffect(() => {
    const { keyboard } = navigator as WithKeyboard;
    const ask = (): void => void keyboard?.getLayoutMap().then(setLayout, () => {});
    ask();
    // No event tells of a change of layout.
    addEventListener('focus', ask);
    return () => removeEventListener('focus', ask);
  }, []);
  return layout;
}
