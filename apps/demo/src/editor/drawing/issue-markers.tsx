import { SnakeCell } from '@snake/react';
import { memo, type ReactElement } from 'react';
import type { DraftIssue } from '../validation/find-issues';

/** More markers than this for one issue would hide the board. */
const MAX_MARKERS_PER_ISSUE = 100;

/** Outlines the cells that have issues. Errors are rendered last, so they cover warnings. */
export const IssueMarkers = memo(function IssueMarkers({
  issues,
}: {
  issues: DraftIssue[];
}): ReactElement {
  return (
    <>
      {issues
        .toReversed()
        .flatMap(({ cells, isError }, number) =>
          cells
            .slice(0, MAX_MARKERS_PER_ISSUE)
            .map(({ x, y }) => (
              <SnakeCell
                key={`${number} ${x} ${y}`}
                x={x}
                y={y}
                className="issue-marker"
                data-cell={`${x},${y}`}
                data-severity={isError ? 'mistake' : 'warning'}
                aria-hidden
              />
            )),
        )}
    </>
  );
});
