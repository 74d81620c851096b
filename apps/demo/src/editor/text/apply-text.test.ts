import { expect, test } from 'vitest';
import { draftOf, drag, rowsOf } from '../testing/drafts';
import { koreanEditor } from '../words/korean';
import { positionToOffset } from './lines';
import { findTextError, applyText } from './apply-text';
import { formatDraft } from './format-draft';

const type = (text, before = draftOf('.. ..')) => applyText(before, text);

test('a text with a mistake is shown as far as it can be, and the mistake is found in both', () => {
  const text = '; note\n\n  #o>$\n  .x..\n  ##';
  const draft = type(text);
  const { error, cell } = findTextError(draft);
  expect([rowsOf(draft), formatDraft(draft)]).toEqual(['#o>$ .... ##..', text]);
  expect([text[positionToOffset(text, error.position)], cell]).toEqual(['x', { x: 1, y: 1 }]);
});

test('drawing rewrites the text, and keeps its comments', () => {
  const draft = drag(type('\ufeff; mine\r\n  O>.\r\n  ... '), 'wall', [[2, 1]]);
  expect(formatDraft(draft)).toBe('; mine\no>.\n..#');
});

test('typing keeps what text can’t say: a coil, the order of the snakes and the way of an arrow', () => {
  const rival = drag(draftOf('.... .... ....'), 'snake', [
    [0, 2],
    [1, 2],
  ]);
  const coiled = drag(rival, 'rival', [
    [1, 1],
    [0, 1],
    [0, 0],
    [2, 0],
  ]);
  const before = drag(drag(coiled, { kind: 'arrow' }, [[3, 2]]), { kind: 'arrow' }, [[3, 2]]);
  const after = type(formatDraft(before).replace('.', '#'), before);
  expect(rowsOf(after)).toBe('oo># oo.. o>.➤');
  expect([after.snakes, after.pieces]).toEqual([before.snakes, before.pieces]);
  expect(findTextError(after)).toBeUndefined();
});

test.each([
  ['..\n.x', '2행 2열: 알 수 없는 문자("x")'],
  ['...\n..\n...', '이 줄은 2칸인데 맵의 너비는 3칸'],
  ['..\n\n..', '빈 줄'],
  ['', '비어'],
  ['.', '2×2'],
  ['.'.repeat(501), '500칸'],
  ['..\n'.repeat(501), '500칸'],
  ['>.\n'.repeat(9), '8마리'],
  ['$$$\n'.repeat(400), '1000개'],
  ['>..\n..o', '이어지지 않아요'],
  ['oo>\noo.', '분명하지 않아요'],
])('fault %# is explained in Korean', (text, phrase) => {
  expect(koreanEditor.textError(findTextError(type(text)).error)).toContain(phrase);
});
