import { SnakeView } from '@snake/react';
import { useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import type { Draft } from '../draft/draft';
import { findExceededLimit } from '../draft/limits';
import { displayState } from '../preview/display-state';
import { EDITOR_WORDS } from '../words/editor-words';
import { InputLayer, type InputLayerProps } from './input-layer';
import { useToolSettings } from './tool-settings';
import './drawing-board.css';

/** The draft's board, with the layer that takes drawing input on top of it. */
export function DrawingBoard(props: Omit<InputLayerProps, 'onPreview'>): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const theme = useTheme();
  const { cellSize } = useToolSettings();
  const [preview, setPreview] = useState<Draft>();
  const previewed = useMemo(
    () => preview && !findExceededLimit(preview) && displayState(preview),
    [preview],
  );
  const { cols, rows } = props.state.options;
  return (
    <div className="drawing-board" style={{ '--aspect': (cols + 1) / (rows + 1) } as CSSProperties}>
      <div data-zoomed={!!cellSize || undefined}>
        <SnakeView
          state={previewed || props.state}
          engine={fullEngine}
          theme={theme}
          cellSize={cellSize}
          aria-label={words.drawing}
        >
          <InputLayer {...props} onPreview={setPreview} />
        </SnakeView>
      </div>
    </div>
  );
}
