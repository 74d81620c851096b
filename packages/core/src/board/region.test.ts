import { expect, test } from 'vitest';
import { findRegion } from '../index';

const shape = { cols: 5, rows: 2, wrap: false };
const start = [{ x: 0, y: 0 }];
const isOpen = ({ x }) => x !== 2;

test('a region ends at closed cells and edges', () => {
  const region = findRegion(shape, start, isOpen, 4);
  expect(region?.cells).toHaveLength(4);
  expect([region?.has({ x: 1, y: 1 }), region?.has({ x: 3, y: 0 })]).toEqual([true, false]);
});

test('it goes round a board that wraps', () => {
  expect(findRegion({ ...shape, wrap: true }, start, isOpen, 10)?.cells).toHaveLength(8);
});

test('one past the limit is given up', () => {
  expect(findRegion(shape, start, isOpen, 3)).toBeUndefined();
});
