import { directionBetween, neighbour, type Cell, type BoardSize } from '../../board/cell';
import { toCell, toIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import { MAX_CELLS } from '../../options/limits';
import { bitsNeededFor } from './bits';
import { either, list, record, storedAs, unsigned, type Field } from './fields';
import { DIRECTIONS } from './name-tables';

function cellField(size: BoardSize): Field<Cell> {
  const width = bitsNeededFor(size.cols * size.rows);
  return {
    write: (bits, value) => bits.fixed(toIndex(size, value), width),
    read: (bits) => toCell(size, bits.fixed(width)),
  };
}

/** Cells in reading order, as a level has them, are stored as the gaps between them. */
export function cellListField(size: BoardSize): Field<readonly Cell[]> {
  const toGaps = (values: readonly Cell[]): number[] =>
    values.map(
      (value, i) => toIndex(size, value) - (i > 0 ? toIndex(size, values[i - 1]!) + 1 : 0),
    );
  const fromGaps = (gaps: readonly number[]): Cell[] => {
    let index = -1;
    return gaps.map((gap) => toCell(size, (index += gap + 1)));
  };
  return either(
    list(cellField(size), MAX_CELLS),
    storedAs(list(unsigned, MAX_CELLS), toGaps, fromGaps),
    (values) => toGaps(values).every((gap) => gap >= 0),
  );
}

/** A snake's cells, as its head and the step to each cell after it. */
export function snakeBodyField({ cols, rows }: BoardSize): Field<readonly Cell[]> {
  const shape = { cols, rows, wrap: true };
  const step: Field<Direction> = {
    write: (bits, value) => bits.fixed(DIRECTIONS.indexOf(value), 2),
    read: (bits) => DIRECTIONS[bits.fixed(2)]!,
  };
  return storedAs(
    record({ head: cellField(shape), steps: list(step, MAX_CELLS) }),
    (values) => ({
      head: values[0]!,
      steps: values.slice(1).map((next, i) => directionBetween(shape, values[i]!, next)!),
    }),
    ({ head, steps }) => {
      const values = [head];
      for (const direction of steps) values.push(neighbour(shape, values.at(-1)!, direction)!);
      return values;
    },
  );
}
