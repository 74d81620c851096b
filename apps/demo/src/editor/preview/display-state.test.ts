import { selectFood, selectPieces } from '@snake/core';
import { expect, test } from 'vitest';
import { toOptions } from '../../rules/options';
import { fullEngine } from '../../twists/full-engine';
import { draftToSetup } from '../setup/draft-to-setup';
import { draftOf } from '../testing/drafts';
import { displayState } from './display-state';

const kindAtFood = (state) =>
  [...selectPieces(state), ...selectFood(state)].find(({ x, y }) => x === 5 && y === 2).kind;

test.each([
  ['¶.◘', 'lock'],
  ['¶..', 'lock'],
  ['.▣⊕', 'target'],
  ['...', 'apple'],
])('with %s drawn, a food is shown as what a game puts there: %s', (pieces, kind) => {
  const draft = draftOf(`o>...... ........ .....$.. ........ ${pieces}..... ........`);
  const game = fullEngine.createGame({ ...toOptions(draftToSetup(draft)), seed: 7 });
  expect([displayState(draft), game].map(kindAtFood)).toEqual([kind, kind]);
});

test('a board that is too slow to set up still shows no apples', () => {
  const rows = ['o>¶', ...Array(99).fill('.....$'.repeat(10))].map((row) => row.padEnd(100, '.'));
  const state = displayState(draftOf(rows.join(' ')));
  const locks = selectPieces(state).filter(({ kind }) => kind === 'lock');
  expect([selectFood(state), locks.length]).toEqual([[], 990]);
});
