/** Hands the keys back. Left on a button, Space and Enter would press it again. Under a panel, the game can't take them. */
export function focusGame(): void {
  const main = document.querySelector('main');
  const game = main?.querySelector<HTMLElement>('[data-snake-board],[data-snake-replay][tabindex]');
  (game ?? main)?.focus({ preventScroll: true });
}
