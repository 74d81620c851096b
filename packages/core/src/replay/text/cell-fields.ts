import { DIRECTIONS } from '../../board/direction';
import { directionBetween, neighbour, toCell, toSpot } from '../../board/geometry';
import type { Cell, Size } from '../../board/geometry';
import { MAX_CELLS } from '../../options/resolve-options';
import { widthFor } from './bits';
import { either, list, record, via, whole, type Field } from './fields';

function cell(size: Size): Field<Cell> {
  const width = widthFor(size.cols * size.rows);
  return {
    write: (bits, value) => bits.fixed(toSpot(size, value), width),
    read: (bits) => toCell(size, bits.fixed(width)),
  };
}

/** Cells in reading order, as a level has them, are stored as the gaps between them. */
export function cells(size: Size): Field<readonly Cell[]> {
  const toGaps = (values: readonly Cell[]): number[] =>
    values.map((value, i) => toSpot(size, value) - (i && toSpot(size, values[i - 1]!) + 1));
  const fromGaps = (gaps: readonly number[]): Cell[] => {
    let spot = -1;
    return gaps.map((gap) => toCell(size, (spot += gap + 1)));
  };
  return either(
    list(cell(size), MAX_CELLS),
    via(list(whole, MAX_CELLS), toGaps, fromGaps),
    (values) => toGaps(values).every((gap) => gap >= 0),
  );
}

/** A snake's cells, as its head and the step to each cell after it. */
export function body(size: Size): Field<readonly Cell[]> {
  const shape = { cols: size.cols, rows: size.rows, wrap: true };
  const step: Field<number> = {
    write: (bits, value) => bits.fixed(value, 2),
    read: (bits) => bits.fixed(2),
  };
  return via(
    record({ head: cell(size), steps: list(step, MAX_CELLS) }),
    (values) => {
      const spots = values.map((value) => toSpot(size, value));
      const ways = spots.slice(1).map((spot, i) => directionBetween(shape, spots[i]!, spot)!);
      return { head: values[0]!, steps: ways.map((way) => DIRECTIONS.indexOf(way)) };
    },
    ({ head, steps }) => {
      let spot = toSpot(size, head);
      const rest = steps.map((way) => (spot = neighbour(shape, spot, DIRECTIONS[way]!)));
      return [head, ...rest.map((next) => toCell(size, next))];
    },
  );
}
