import { beforeEach, expect, test, vi } from 'vitest';
import { useStorageError } from '../../storage/storage-error';
import { play, STAGES } from '../testing/small-campaign';
import { getBestRuns, saveIfBestRun } from './best-runs';

vi.mock('../../stages/stages', () => import('../testing/small-campaign'));

const KEY = 'snake-demo:campaign';
const [first, second] = STAGES;
const stars = () => STAGES.map((stage) => getBestRuns().get(stage)?.stars ?? 0);
const asStored = (entries, version = 1) => JSON.stringify({ state: { entries }, version });

beforeEach(() => {
  localStorage.clear();
  useStorageError.setState({ error: undefined });
});

test('a run is kept only if it finishes, and beats the best', () => {
  const offers = ['u', 'dddrruuu', 'ddrruu', 'dddrruuu', 'drru', 'rdru', 'rr', 'drru', 'r'].map(
    (moves) => [saveIfBestRun(first, play(first, moves)), stars()[0]],
  );
  expect(offers).toEqual([
    [false, 0],
    [true, 1],
    [true, 2],
    [false, 2],
    [true, 2],
    [false, 2],
    [true, 3],
    [false, 3],
    [false, 3],
  ]);
  expect(localStorage[KEY]).toBe(asStored({ 1: play(first, 'rr') }));
});

test('what another tab has earned is neither lost nor replaced by worse', () => {
  saveIfBestRun(first, play(first, 'dddrruuu'));
  localStorage[KEY] = asStored({ 1: play(first, 'rr') });
  saveIfBestRun(first, play(first, 'drru'));
  saveIfBestRun(second, play(second, 'drru'));
  expect(stars()).toEqual([3, 2, 0, 0]);
});

test.each([
  ['a number of stars', 3],
  ['a cut replay', play(second, 'rr').slice(0, -3)],
  ["another stage's replay", play(first, 'rr')],
  ['a game that was lost', play(second, 'u')],
])('%s earns nothing, and is set aside', (_, value) => {
  const text = asStored({ 1: play(first, 'rr'), 2: value });
  localStorage[KEY] = text;
  expect(stars()).toEqual([3, 0, 0, 0]);
  expect(localStorage[`${KEY}:damaged:1`]).toBe(text);
  expect(useStorageError.getState().error).toBe('damaged');
});

test("a later release's stages and format are left as they are", () => {
  localStorage[KEY] = asStored({ 41: 'S9' });
  saveIfBestRun(first, play(first, 'rr'));
  expect(localStorage[KEY]).toBe(asStored({ 1: play(first, 'rr'), 41: 'S9' }));

  localStorage[KEY] = asStored({}, 2);
  saveIfBestRun(second, play(second, 'rr'));
  expect(localStorage[KEY]).toBe(asStored({}, 2));
});
