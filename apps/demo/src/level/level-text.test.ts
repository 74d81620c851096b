import { expect, test } from 'vitest';
import { koreanPanels } from '../words/korean-panels';
import { EXAMPLE_LEVEL, offsetOf, readLevel, writeLevel } from './level-text';

test.each([EXAMPLE_LEVEL, '.....\no>...'])(
  'a level comes back from its link as it was drawn',
  (text) => {
    expect(writeLevel(readLevel(text).code)).toBe(text);
  },
);

test('a level has the code that the first release gave it', () => {
  expect(readLevel('######\no>$$$#\n######').code).toBe('S1000h88g1OunIyCcBjvzfg01xrqhc');
});

test('a fault is found in the text, past comments and indentation', () => {
  const text = '; note\n\n  ....\n  .x..';
  expect(text[offsetOf(text, readLevel(text).position)]).toBe('x');
});

test.each([
  ['..\n.x', '2행 2열: 알 수 없는 문자("x")'],
  ['..\n.x', '벽은 #, 바닥은 마침표(.), 먹이는 $, 머리는 ^ > v <, 몸통은 o'],
  ['...\n..\n...', '이 줄은 2칸인데 맵의 너비는 3칸'],
  ['..\n\n..', '빈 줄'],
  ['', '비어'],
  ['.', '2×2'],
  ['.'.repeat(501), '500칸'],
  ['..\n'.repeat(501), '500칸'],
  ['>.\n'.repeat(9), '8마리'],
  ['$$$\n'.repeat(400), '1000개'],
  ['.'.repeat(1_000_001), '너무 길어요'],
  ['##\n##', '자리가 없어요'],
  ['>..\n..o', '이어지지 않아요'],
  ['oo>\noo.', '분명하지 않아요'],
])('fault %# is explained in Korean', (text, phrase) => {
  expect(koreanPanels.levelError(readLevel(text))).toContain(phrase);
});
