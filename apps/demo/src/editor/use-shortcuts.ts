import { useEffect, useEffectEvent } from 'react';

/** Handlers by key name, such as `t`, `1`, `escape` or `ctrl+shift+z`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Fall back to the physical key: a Korean layout reports Hangul letters, and a French one
  // punctuation.
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = (place && !/^[a-z]$/i.test(key) ? place : key).toLowerCase();
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? 'shift+' : ''}${name}` : name;
}

function isTyping({ target }: KeyboardEvent): boolean {
  const TYPED = 'textarea, select, input:not([type=radio], [type=checkbox])';
  return target instanceof Element && target.matches(TYPED);
}

export function useShortcuts(shortcuts: Shortcuts): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const name = nameOf(event);
    const act = shortcuts[name];
    if (!act) return;
    // This also stops Escape from closing the panel.
    event.preventDefault();
    if (!event.repeat || name.startsWith('ctrl+')) act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
