import { SnakeView } from '@snake/react';
import { memo, useMemo, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import type { Draft } from '../draft/draft';
import { sketch } from '../review/sketch';

export const Thumbnail = memo(function Thumbnail({ draft }: { draft: Draft }): ReactElement {
  const theme = useTheme();
  const { state } = useMemo(() => sketch(draft), [draft]);
  return (
    <div className="thumbnail" aria-hidden>
      <SnakeView state={state} engine={fullEngine} theme={theme} motion="step" />
    </div>
  );
});
