import { useEffect, useEffectEvent } from 'react';

import { getKeyLabel } from '../rules/keys';
import { preferences } from '../storage/preferences';
import { useIsGameCovered } from './popup-button';
import { useKeyLayout } from './use-key-layout';

/** Delete is for players who steer with R. */
export const RESTART_KEYS = ['KeyR', 'Delete'];

/**
 * Calls `onPress` for these key codes, except those that the player steers with. Keys are ignored
 * under a panel or a popup, and in a text box. Returns the label of the first active key.
 */
export function useShortcut(
  codes: readonly string[],
  onPress: (() => void) | undefined,
  { repeats = false } = {},
): string | undefined {
  const layout = useKeyLayout();
  const isCovered = useIsGameCovered();
  const steering = preferences.useEntries().soloKeys?.flat() ?? [];
  const free = codes.filter((code) => !steering.includes(code));

  const handleKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { code, ctrlKey, metaKey, altKey, repeat, target } = event;
    if (!onPress || !free.includes(code) || ctrlKey || metaKey || altKey) return;
    if (isCovered || target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (repeats || !repeat) onPress();
  });

  useEffect(() => {
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, []);

  return free[0] && getKeyLabel(free[0], layout);
}
