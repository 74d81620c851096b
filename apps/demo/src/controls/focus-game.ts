/**
 * Moves keyboard focus to the game, so that Space and Enter don't press the last button again. It
 * has no effect while a panel is open.
 */
export function focusGame(): void {
  const main = document.querySelector('main');
  const game = main?.querySelector<HTMLElement>('[data-snake-board],[data-snake-replay][tabindex]');
  (game ?? main)?.focus({ preventScroll: true });
}
