import type { ResolvedTheme, ThemeColors } from '../themes/theme';
import type { CanvasBackend } from './canvas-backend';
import type { DrawTarget } from './node-backend';
import { pageBackend } from './page-backend';
import { watchColors } from './watch-colors';

/** Without CSS to parse a colour, it is painted on one pixel and read back. */
function readFromPixel({ colors }: ResolvedTheme, backend: CanvasBackend): ThemeColors {
  const entries = Object.entries(colors).map(([name, color]) => {
    const context = backend.createContext(1, 1);
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
    const rgb = `${red}, ${green}, ${blue}`;
    return [name, alpha === 255 ? `rgb(${rgb})` : `rgba(${rgb}, ${alpha! / 255})`];
  });
  return Object.fromEntries(entries);
}

/** A theme's colours as `getComputedStyle` writes them. In a page, CSS variables apply. */
export function computeColors(
  canvas: DrawTarget,
  theme: ResolvedTheme,
  backend: CanvasBackend,
): ThemeColors {
  if (backend !== pageBackend) return readFromPixel(theme, backend);
  const { isConnected, parentElement } = canvas as Partial<HTMLCanvasElement>;
  let { colors } = theme;
  const parent = (isConnected && parentElement) || document.body;
  watchColors(parent, theme, (computed) => (colors = computed)).stop();
  return colors;
}
