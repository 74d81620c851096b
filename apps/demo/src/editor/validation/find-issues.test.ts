import { selectFood, selectIsHidden, selectPieces } from '@snake/core';
import { expect, test } from 'vitest';
import { english } from '../../words/english';
import { korean } from '../../words/korean';
import { flipBoard } from '../draft/transform-board';
import { draftOf } from '../testing/drafts';
import { EDITOR_WORDS } from '../words/editor-words';
import { findIssues } from './find-issues';
import { storePieceDirections } from '../preview/piece-directions';
import { previewDraft } from '../preview/preview-draft';

function issuesOf(draft, language = 'en') {
  return findIssues(draft, previewDraft(draft)).map(({ isError, cells, explain }) =>
    [
      isError ? '×' : '!',
      ...cells.map(({ x, y }) => `${x},${y}`),
      explain({ ...{ en: english, ko: korean }[language], ...EDITOR_WORDS[language] }),
    ].join(' '),
  );
}

test.each([
  ['o>.$ ....', {}, []],
  ['### ###', {}, ['× 0,0 There is no room to start. Clear two cells side by side.']],
  ['#.# ###', {}, ['× 1,0 There is no room to start. Clear two cells side by side.']],
  ['o># ##.', {}, ['× 1,0 This snake has no room to start. Clear a cell beside its head.']],
  ['o># ...', {}, ['! 1,0 This snake starts with something in its way.']],
  ['o># ...', { turns: true }, []],
  [
    'ov oo',
    {
      snakes: [
        {
          cells: [
            [1, 0],
            [0, 0],
            [0, 1],
            [1, 1],
          ].map(([x, y]) => ({ x, y })),
          direction: 'down',
        },
      ],
    },
    [],
  ],
  ['>.#$ ..#$', {}, ['! 3,0 3,1 2 foods can’t be reached, and will be moved in play.']],
  ['>.#$ ..#$', { rules: { wrap: true } }, []],
  ['>.¶. ....', {}, ['! 2,0 This key has no lock.']],
  ['>.◘. ....', {}, ['! 2,0 This lock has no key.']],
  ['>.◘¶ ..##', {}, ['! 3,0 This key can’t be reached.']],
  ['>.◘◈ .¶##', {}, []],
  ['>.#◘ .¶##', {}, ['! 3,0 This lock can’t be reached.']],
  ['>.▣. ....', {}, ['! 2,0 This crate has no target.']],
  ['>.⊕▣ ....', {}, ['! 3,0 This crate is in a corner, where it can’t be pushed.']],
  ['>.╬. ..$.', {}, ['! 2,1 1 food can’t be reached, and will be moved in play.']],
  [
    '>.$. ....',
    { rules: { twists: ['locks'] } },
    ['! With Locks, each food starts as the piece shown, plus a second piece placed by chance.'],
  ],
  ['>... ....', { eatAll: true }, ['! There is nothing to eat yet, so the goal can’t be reached.']],
  [
    '>... ....',
    { rules: { twists: ['hunger', 'trail'] } },
    [expect.stringMatching(/^× Hunger and Trail/)],
  ],
])('the issues of %s with %j', (rows, more, expected) => {
  expect(issuesOf(draftOf(rows, more))).toEqual(expected);
});

test('Korean names a piece, with the particle that fits it', () => {
  expect(issuesOf(draftOf('>.¶. ....'), 'ko')).toEqual(['! 2,0 이 열쇠에 맞는 자물쇠가 없어요.']);
  expect(EDITOR_WORDS.ko.outOfReach('문')).toBe('닿을 수 없는 문이 있어요.');
});

test('a preview shows food as it is drawn, whatever the twists and the walls', () => {
  const twists = ['portal', 'locks', 'lantern', 'crates'];
  const { state } = previewDraft(draftOf('>.$.........#$ ............##', { rules: { twists } }));
  expect(selectFood(state).map(({ x, kind }) => [x, kind])).toEqual([
    [2, 'apple'],
    [13, 'apple'],
  ]);
  expect([selectPieces(state), selectIsHidden(state, { x: 13, y: 0 })]).toEqual([[], false]);
});

test('a flipped arrow or gate is the mirror image of what was shown', () => {
  const flipped = flipBoard(
    flipBoard(storePieceDirections(draftOf('>... ➤.╬. .... ....')), 'across'),
    'down',
  );
  const pieces = selectPieces(previewDraft(flipped).state).map(
    ({ x, y, kind }) => `${kind} ${x},${y}`,
  );
  expect(pieces.sort()).toEqual(['arrow 3,2', 'gate 1,1', 'gate 1,2']);
  expect(flipped.pieces.find(({ kind }) => kind === 'arrow').heading).toBe('left');
});
