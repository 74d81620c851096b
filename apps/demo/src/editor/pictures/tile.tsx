import { useEffect, useRef, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { drawTile, TILE_PIXELS, type Subject } from './tiles';

/** A tool's picture: what it puts on the board, in the person's theme. */
export function Tile({ subject }: { subject: Subject }): ReactElement {
  const theme = useTheme();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    void drawTile(subject, theme).then((tile) => context.drawImage(tile, 0, 0));
  }, [subject, theme]);
  const size = { width: TILE_PIXELS, height: TILE_PIXELS };
  return <canvas ref={canvas} className="editor-tile" aria-hidden {...size} />;
}
