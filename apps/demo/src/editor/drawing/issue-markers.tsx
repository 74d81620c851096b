import { SnakeCell } from '@snake/react';
import { memo, type ReactElement } from 'react';
import type { DraftIssue } from '../validation/find-issues';

/** More of one finding would only hide the board. */
const MAX_MARKERS_PER_ISSUE = 100;

/** The findings on their cells. Mistakes come last, so that they lie on top. */
export const IssueMarkers = memo(function IssueMarkers({
  issues,
}: {
  issues: DraftIssue[];
}): ReactElement {
  return (
    <>
      {issues
        .toReversed()
        .flatMap(({ cells, isError: isMistake }, number) =>
          cells
            .slice(0, MAX_MARKERS_PER_ISSUE)
            .map(({ x, y }) => (
              <SnakeCell
                key={`${number} ${x} ${y}`}
                x={x}
                y={y}
                className="issue-marker"
                data-cell={`${x},${y}`}
                data-severity={isMistake ? 'mistake' : 'warning'}
                aria-hidden
              />
            )),
        )}
    </>
  );
});
