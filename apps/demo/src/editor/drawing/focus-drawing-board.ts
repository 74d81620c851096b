/** Focuses the drawing board and scrolls it into view, since on a phone it may be off screen. */
export function focusDrawingBoard(): void {
  document.querySelector('.drawing-board')!.scrollIntoView({ block: 'nearest' });
  document.querySelector<HTMLElement>('.input-layer')!.focus({ preventScroll: true });
}
