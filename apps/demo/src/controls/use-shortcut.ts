import { useEffect, useEffectEvent } from 'react';
import { useNavigation } from '../navigation/navigation';
import { getKeyLabel } from '../rules/keys';
import { preferences } from '../storage/preferences';
import { useKeyLayout } from './use-key-layout';

/** The second is for someone who steers with the first. */
export const RESTART_KEYS = ['KeyR', 'Delete'];

/**
 * Gives a job to the keys with these codes, but for any that this person steers with. They are left
 * alone under a panel and in a text box. Returns the name of the first that has the job.
 */
export function useShortcut(
  codes: readonly string[],
  onPress: (() => void) | undefined,
  { repeats = false } = {},
): string | undefined {
  const layout = useKeyLayout();
  const steering = preferences.useEntries().soloKeys?.flat() ?? [];
  const free = codes.filter((code) => !steering.includes(code));

  const handleKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { code, ctrlKey, metaKey, altKey, repeat, target } = event;
    if (!onPress || !free.includes(code) || ctrlKey || metaKey || altKey) return;
    if (useNavigation.getState().panel || target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (repeats || !repeat) onPress();
  });

  useEffect(() => {
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, []);

  return free[0] && getKeyLabel(free[0], layout);
}
