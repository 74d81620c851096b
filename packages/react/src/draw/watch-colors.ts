import { listen, combineCleanups, windowOf } from '../dom/listen';
import { cssColor } from '../themes/theme';

export interface ColorWatcher {
  /** Reads the colours again. No event signals a change while the element isn't rendered. */
  read(): void;
  stop(): void;
}

/**
 * Reports a theme's colours as the page's CSS resolves them in `parent`, now and whenever they change.
 *
 * A changed CSS variable fires no event, but a transition does. So each colour goes on an empty
 * element with a transition, and no polling is needed.
 */
export function watchColors<Name extends string>(
  parent: Element,
  theme: { colors: Record<Name, string> },
  onChange: (colors: Record<Name, string>) => void,
): ColorWatcher {
  const page = parent.ownerDocument;
  const holder = parent.appendChild(page.createElement('div'));
  holder.style.position = 'absolute';
  const probes = (Object.keys(theme.colors) as Name[]).map((name) => {
    const probe = holder.appendChild(page.createElement('i'));
    // `!important` overrides CSS resets that turn all transitions off.
    probe.style.cssText = `color:${cssColor(theme, name)}!important;transition:color 1ms!important;forced-color-adjust:none`;
    return { name, probe };
  });

  function read(event?: Event): void {
    event?.stopPropagation();
    const colors = { ...theme.colors };
    for (const { name, probe } of probes) {
      // An element that isn't in a document has no colour.
      colors[name] = windowOf(parent).getComputedStyle(probe).color || colors[name];
    }
    onChange(colors);
  }

  read();
  const stop = combineCleanups(
    listen(holder, 'transitionend', read),
    listen(holder, 'transitioncancel', read),
    () => holder.remove(),
  );
  return { read, stop };
}
