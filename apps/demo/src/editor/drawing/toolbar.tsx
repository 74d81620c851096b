import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useWords } from '../../words/use-words';
import { TOOLS, type ToolName } from '../draft/stroke';
import { EditorIcon } from '../images/editor-icon';
import { TileImage } from '../images/tile-image';
import { EDITOR_WORDS } from '../words/editor-words';
import { pickTool, useToolSettings } from './tool-settings';

/** The minimum cell size when zoomed in, which is large enough for a fingertip. */
const ZOOMED_PIXELS = 30;
const MIN_ZOOM = 1.6;

function pictureOf(name: ToolName): ReactElement {
  const isShape = name === 'line' || name === 'box' || name === 'erase';
  return isShape ? <EditorIcon name={name} /> : <TileImage content={name} />;
}

function zoomIn(): void {
  const cursor = document.querySelector('.input-layer .cursor')!;
  const wanted = Math.round(cursor.getBoundingClientRect().width * MIN_ZOOM);
  flushSync(() => useToolSettings.setState({ cellSize: Math.max(ZOOMED_PIXELS, wanted) }));
  cursor.scrollIntoView({ block: 'center', inline: 'center' });
}

function zoomOut(): void {
  useToolSettings.setState({ cellSize: undefined, isPanning: false });
}

export function Toolbar(): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { tool, cellSize, isPanning } = useToolSettings();
  return (
    <div className="toolbar" role="group" aria-label={words.toolsLegend}>
      {TOOLS.map((name, index) => (
        <button
          key={name}
          className="tool"
          aria-pressed={name === tool && !isPanning}
          aria-keyshortcuts={`${index + 1}`}
          title={`${words.tools[name]} (${index + 1})`}
          onClick={() => pickTool(name)}
        >
          {pictureOf(name)}
          {words.tools[name]}
        </button>
      ))}
      <button className="tool" aria-pressed={!!cellSize} onClick={cellSize ? zoomOut : zoomIn}>
        <EditorIcon name="zoom" />
        {words.zoom}
      </button>
      {cellSize && (
        <button
          className="tool"
          aria-pressed={isPanning}
          onClick={() => useToolSettings.setState({ isPanning: !isPanning })}
        >
          <EditorIcon name="pan" />
          {words.pan}
        </button>
      )}
    </div>
  );
}
