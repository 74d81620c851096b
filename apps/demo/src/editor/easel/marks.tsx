import { SnakeCell } from '@snake/react';
import { memo, type ReactElement } from 'react';
import type { Finding } from '../review/findings';

/** More of one finding would only hide the board. */
const MOST_MARKS = 100;

/** The findings on their cells. Mistakes come last, so that they lie on top. */
export const Marks = memo(function Marks({ findings }: { findings: Finding[] }): ReactElement {
  return (
    <>
      {findings
        .toReversed()
        .flatMap(({ cells, isMistake }, number) =>
          cells
            .slice(0, MOST_MARKS)
            .map(({ x, y }) => (
              <SnakeCell
                key={`${number} ${x} ${y}`}
                x={x}
                y={y}
                className="fault"
                data-cell={`${x},${y}`}
                data-severity={isMistake ? 'mistake' : 'warning'}
                aria-hidden
              />
            )),
        )}
    </>
  );
});
