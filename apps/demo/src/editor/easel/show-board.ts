/** Goes back to drawing from a tab. On a phone, the board may have been scrolled out of sight. */
export function showBoard(): void {
  document.querySelector('.easel')!.scrollIntoView({ block: 'nearest' });
  document.querySelector<HTMLElement>('.surface')!.focus({ preventScroll: true });
}
