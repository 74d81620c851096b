import { SnakeBoard, type Theme } from '@snake/react';
import { useMemo, type ReactElement } from 'react';

const INKS: Record<string, string> = { r: '#e33', g: '#3b4', l: '#8e6', w: '#fff', k: '#123' };

/** An 8×8 image. In your app it could be the URL of a PNG. */
function createSprite(rows: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  const context = canvas.getContext('2d')!;
  [...rows.replaceAll(' ', '')].forEach((ink, i) => {
    context.fillStyle = INKS[ink] ?? 'transparent';
    context.fillRect(i % 8, Math.floor(i / 8), 1, 1);
  });
  return canvas;
}

function createTheme(): Theme {
  return {
    base: 'night',
    pixelated: true,
    motion: 'step',
    images: {
      food: createSprite('....gg.. ...g.... .rrrrrr. rwrrrrrr rrrrrrrr rrrrrrrr .rrrrrr. ..r..r..'),
      head: createSprite('.gggg... ggwkggg. ggwwgggg gggggggr gggggggr ggwwgggg ggwkggg. .gggg...'),
      body: createSprite('........ .gggggg. gglggllg ggllgglg ggllgglg gglggllg .gggggg. ........'),
    },
  };
}

export default function PixelArt(): ReactElement {
  const theme = useMemo(() => createTheme(), []);
  return <SnakeBoard cols={11} rows={9} seed={1} theme={theme} />;
}
