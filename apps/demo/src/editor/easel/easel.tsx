import { SnakeView } from '@snake/react';
import { useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import type { Draft } from '../draft/draft';
import { findExcess } from '../draft/limits';
import { sketch } from '../review/sketch';
import { EDITOR_WORDS } from '../words/editor-words';
import { Surface, type SurfaceProps } from './surface';
import { useToolbox } from './toolbox';
import './easel.css';

/** The library's board, showing a draft, with a surface over it to draw on. */
export function Easel(props: Omit<SurfaceProps, 'onPreview'>): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const theme = useTheme();
  const { cellSize } = useToolbox();
  const [preview, setPreview] = useState<Draft>();
  const previewed = useMemo(() => preview && !findExcess(preview) && sketch(preview), [preview]);
  const { cols, rows } = props.state.options;
  return (
    <div className="easel" style={{ '--aspect': (cols + 1) / (rows + 1) } as CSSProperties}>
      <div data-zoomed={!!cellSize || undefined}>
        <SnakeView
          state={previewed ? previewed.state : props.state}
          engine={fullEngine}
          theme={theme}
          cellSize={cellSize}
          aria-label={words.drawing}
        >
          <Surface {...props} onPreview={setPreview} />
        </SnakeView>
      </div>
    </div>
  );
}
