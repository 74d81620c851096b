import { listen, undoAll, windowOf } from '../dom/listen';
import { cssColor, type FullTheme, type ThemeColors } from '../themes/theme';

/**
 * Reports a theme's colours as the page's CSS resolves them, now and whenever they change.
 *
 * A changed CSS variable fires no event, but a transition does. So each colour goes on an empty
 * element with a transition, and no polling is needed. Returns its undo.
 */
export function watchColors(
  canvas: HTMLCanvasElement,
  theme: FullTheme,
  report: (colors: ThemeColors) => void,
): () => void {
  const names = Object.keys(theme.colors) as (keyof ThemeColors)[];
  const holder = canvas.ownerDocument.createElement('div');
  const probes = names.map((name) => {
    const probe = holder.appendChild(canvas.ownerDocument.createElement('i'));
    // Important, to outrank the resets that switch all transitions off.
    probe.style.cssText = `color:${cssColor(theme, name)}!important;transition:color 1ms!important;forced-color-adjust:none`;
    return probe;
  });
  holder.style.position = 'absolute';
  canvas.after(holder);

  function read(event?: Event): void {
    event?.stopPropagation();
    const colors = probes.map((probe, i) => [
      names[i],
      windowOf(canvas).getComputedStyle(probe).color,
    ]);
    report(Object.fromEntries(colors));
  }

  read();
  return undoAll(listen(holder, 'transitionend', read), () => holder.remove());
}
