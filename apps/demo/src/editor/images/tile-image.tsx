import { useEffect, useRef, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { drawTile, TILE_PIXELS, type TileContent } from './draw-tile';

/** A tool's icon: one board cell with the tool's content, in the player's theme. */
export function TileImage({ content }: { content: TileContent }): ReactElement {
  const theme = useTheme();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    void drawTile(content, theme).then((tile) => context.drawImage(tile, 0, 0));
  }, [content, theme]);
  const size = { width: TILE_PIXELS, height: TILE_PIXELS };
  return <canvas ref={canvas} className="editor-tile" aria-hidden {...size} />;
}
