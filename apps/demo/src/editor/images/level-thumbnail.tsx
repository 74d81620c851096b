import { SnakeView } from '@snake/react';
import { memo, useMemo, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { fullEngine } from '../../twists/full-engine';
import type { Draft } from '../draft/draft';
import { displayState } from '../preview/display-state';

export const LevelThumbnail = memo(function LevelThumbnail({
  draft,
}: {
  draft: Draft;
}): ReactElement {
  const theme = useTheme();
  const state = useMemo(() => displayState(draft), [draft]);
  return (
    <div className="thumbnail" aria-hidden>
      <SnakeView state={state} engine={fullEngine} theme={theme} motion="step" />
    </div>
  );
});
