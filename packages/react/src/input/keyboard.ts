import type { GameStore } from '../store/game-store';
import type { Keymap } from './bindings';
import { obey } from './commands';

/** What can hold the focus and use no keys of its own. */
const INERT =
  'html,body,dialog,[role=dialog],[tabindex="-1"]:is(main,section,div,h1,h2):not([role])';
/** What uses only Space and Enter. */
const PRESSABLE =
  ':is(button,a,summary,[type=checkbox],[type=button],[type=submit]):not([role],[aria-haspopup]),[role=button],[role=switch],[role=checkbox]';

/** Events that a board has taken. Another board may still take them too. */
const taken = new WeakSet<Event>();

/** Any other element may be a widget that we know nothing of, so it keeps all its keys. */
function usesKey(target: Partial<HTMLElement>, code: string): boolean {
  if (target.isContentEditable) return true;
  if (!target.matches || target.matches(INERT)) return false;
  return !target.matches(PRESSABLE) || /Space|Enter/.test(code);
}

export function handleKey(
  store: GameStore,
  keymap: Keymap,
  event: KeyboardEvent,
  board: Element,
): void {
  const { key = '' } = event;
  // On-screen keyboards and hosts' tests may send no code.
  const code = event.code || (key === ' ' ? 'Space' : key[1] ? key : `Key${key.toUpperCase()}`);
  // By `key`, the number pad's arrows and Enter count as those.
  const binding = keymap.get(code) ?? keymap.get(key);
  const target = event.composedPath()[0]!;

  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  const isTheHosts = isShortcut || (event.defaultPrevented && !taken.has(event));
  if (!binding || isTheHosts || (target !== board && usesKey(target as HTMLElement, code))) {
    return;
  }
  event.preventDefault();
  taken.add(event);
  // A key that is held from before a death must not dismiss the result, or start the next game.
  if (!event.repeat) obey(store, binding.command, binding.player);
}
