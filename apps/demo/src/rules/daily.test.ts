import { expect, test } from 'vitest';
import { countStreak } from './daily';

const played = { '2030-12-28': true, '2030-12-30': true, '2030-12-31': true, '2031-01-01': true };

test.each([
  ['2031-01-01', 3, 'counts back to the last gap, across a year'],
  ['2031-01-02', 3, 'stands while today can still be played'],
  ['2031-01-03', 0, 'ends once a whole day is missed'],
])('on %s the streak is %i: it %s', (day, streak) => {
  expect(countStreak(played, day)).toBe(streak);
});

test('a streak stands while yesterday’s daily can still be finished', () => {
  const played = { '2031-06-01': true, '2031-06-02': true };
  expect(countStreak(played, '2031-06-04', true)).toBe(2);
  expect(countStreak(played, '2031-06-04', false)).toBe(0);
  expect(countStreak(played, '2031-06-05', true)).toBe(0);
});
