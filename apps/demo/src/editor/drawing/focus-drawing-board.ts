/** Goes back to drawing from a tab. On a phone, the board may have been scrolled out of sight. */
export function focusDrawingBoard(): void {
  document.querySelector('.drawing-board')!.scrollIntoView({ block: 'nearest' });
  document.querySelector<HTMLElement>('.input-layer')!.focus({ preventScroll: true });
}
