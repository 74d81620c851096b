import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import released from '../../released/storage.json';
import { useStorageError } from '../../storage/storage-error';
import { preferences } from '../../storage/preferences';
import { draftToSetup } from '../setup/draft-to-setup';
import { draftOf, drag, rowsOf } from '../testing/drafts';
import { applyText } from '../text/apply-text';
import {
  deleteLevel,
  editDraft,
  importLevels,
  openAlternative,
  openInitialLevel,
  redo,
  restoreDeletedLevel,
  undo,
  useEditorStore,
} from './editor-store';
import { savedLevels } from './saved-levels';

const KEY = 'snake-demo:levels';
const HOME = { mode: 'classic' };
const RELEASED_CODE = 'S1000h88g1OunIyCcBjvzfg01xrqhc';
const FRIEND = { mode: 'level', name: 'Kim’s', level: draftToSetup(draftOf('o>.. ...$')).level };

const name = (number) => `Level ${number}`;
const store = (key, entries, version = 1) =>
  localStorage.setItem(key, JSON.stringify({ state: { entries }, version }));
const stored = () => Object.values(JSON.parse(localStorage.getItem(KEY))?.state.entries ?? {});
const shown = () => rowsOf(useEditorStore.getState().level.draft);
const wallAt = (x, y) => editDraft((draft) => drag(draft, 'wall', [[x, y]]));

/** Opens the editor as after a page load. */
function loadPage(setup) {
  useEditorStore.setState(useEditorStore.getInitialState(), true);
  openInitialLevel(setup, name);
}

function fillStorage() {
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  onTestFinished(() => full.mockRestore());
  return full;
}

beforeEach(() => {
  localStorage.clear();
  savedLevels.get();
  savedLevels.replaceAll({});
  localStorage.clear();
  useStorageError.setState({ error: undefined });
});

test('the first release’s draft becomes the first level, once, and its link still opens it', () => {
  localStorage.setItem('snake-demo:preferences', released['snake-demo:preferences']);
  loadPage(HOME);
  loadPage({ mode: 'level', level: RELEASED_CODE });
  expect(stored()).toMatchObject([
    { name: 'Level 1', draft: { text: '; my corridor\n######\no>$$$#\n######' } },
  ]);
  expect([shown(), useEditorStore.getState().isCopy]).toEqual(['###### o>$$$# ######', false]);
  expect(preferences.get()).toMatchObject({ theme: 'lcd' });
  expect(preferences.get()).not.toHaveProperty('levelDraft');
});

test('a draft with a mistake and the edited copies come along too', () => {
  store('snake-demo:preferences', { levelDraft: '#x\n#' });
  store('snake-demo:copies', { [FRIEND.level]: 'o>.#\n...$' });
  loadPage(HOME);
  expect(stored().map(({ draft }) => draft.text)).toEqual(['#x\n#', 'o>.#\n...$']);
  expect(shown()).toBe('#. #.');
  loadPage(FRIEND);
  openAlternative();
  expect(shown()).toBe('o>.# ...$');
});

test('the old draft stays until its level is stored', () => {
  store('snake-demo:preferences', { levelDraft: '>.\n..' });
  const full = fillStorage();
  loadPage(HOME);
  expect([shown(), preferences.get().levelDraft]).toEqual(['>. ..', '>.\n..']);
  full.mockRestore();
  loadPage(HOME);
  expect([stored().length, preferences.get().levelDraft]).toEqual([1, undefined]);
});

test('a friend’s level is a copy, which is kept from its first change', () => {
  loadPage(FRIEND);
  expect([shown(), useEditorStore.getState().isCopy, stored()]).toEqual(['o>.. ...$', true, []]);
  wallAt(0, 1);
  expect(stored().map(({ name }) => name)).toEqual(['Kim’s']);
});

test('a friend’s link opens the level as it is played, and offers the edited copy', () => {
  loadPage(FRIEND);
  wallAt(0, 1);
  loadPage(FRIEND);
  expect([shown(), stored().length]).toEqual(['o>.. ...$', 1]);
  openAlternative();
  expect(shown()).toBe('o>.. #..$');
  // The editor is closed and opened again over the same game.
  openInitialLevel(FRIEND, name);
  expect(shown()).toBe('o>.. #..$');
  openAlternative();
  expect([shown(), stored().length]).toEqual(['o>.. ...$', 1]);
});

test('undo and redo are saved, and a run of typing is one step', () => {
  loadPage(FRIEND);
  wallAt(0, 1);
  for (const text of ['#', '##\n##']) editDraft((draft) => applyText(draft, text), 'text');
  undo();
  expect(shown()).toBe('o>.. #..$');
  undo();
  undo();
  redo();
  expect(rowsOf(stored()[0].draft)).toBe('o>.. #..$');
  wallAt(1, 1);
  redo();
  expect(shown()).toBe('o>.. ##.$');
});

test('what another tab has drawn or added is built on, and not written over', () => {
  loadPage(FRIEND);
  wallAt(0, 1);
  const { id } = useEditorStore.getState();
  const other = { name: 'Other', draft: draftOf('.. ..') };
  store(KEY, { [id]: { name: 'Renamed', draft: draftOf('o>.# #..$') }, other });
  wallAt(1, 1);
  expect(stored().map(({ name, draft }) => [name, rowsOf(draft)])).toEqual([
    ['Other', '.. ..'],
    ['Renamed', 'o>.# ##.$'],
  ]);
});

test('what another tab has drawn is a step of its own to undo, and redo spares it', () => {
  const drawElsewhere = (rows) =>
    store(KEY, { [useEditorStore.getState().id]: { name: 'A', draft: draftOf(rows) } });
  loadPage(FRIEND);
  wallAt(0, 1);
  drawElsewhere('o>.# #..$');
  undo();
  expect(shown()).toBe('o>.. #..$');
  drawElsewhere('o>.. ###$');
  redo();
  expect(rowsOf(stored()[0].draft)).toBe('o>.. ###$');
});

test('each deleted level can be brought back', () => {
  store(KEY, {
    a: { name: 'A', draft: draftOf('#. ..') },
    b: { name: 'B', draft: draftOf('.# ..') },
  });
  loadPage(HOME);
  deleteLevel('b', name);
  expect(shown()).toBe('#. ..');
  deleteLevel('a', name);
  expect(stored()).toEqual([]);
  restoreDeletedLevel();
  restoreDeletedLevel();
  expect([shown(), stored().map(({ name }) => name)]).toEqual(['.# ..', ['A', 'B']]);
});

test('a damaged level is set aside, and the others load', () => {
  store(KEY, { a: { name: 'A', draft: draftOf('#. ..') }, b: { name: 'B', draft: { walls: 7 } } });
  const text = localStorage.getItem(KEY);
  loadPage(HOME);
  expect([shown(), localStorage.getItem(`${KEY}:damaged:1`)]).toEqual(['#. ..', text]);
});

test('a newer version’s levels are never written over', () => {
  store(KEY, { a: 'unknown' }, 2);
  const text = localStorage.getItem(KEY);
  loadPage(FRIEND);
  wallAt(0, 1);
  expect(importLevels([{ name: 'A', draft: draftOf('#. ..') }])).toBeUndefined();
  expect([shown(), localStorage.getItem(KEY)]).toEqual(['o>.. #..$', text]);
});

test('an import adds what is new, or nothing if storage is full', () => {
  const [a, b, c] = ['A', 'B', 'C'].map((name) => ({ name, draft: draftOf('#. ..') }));
  importLevels([a]);
  expect(importLevels([a, b])).toEqual([b]);
  fillStorage();
  expect(importLevels([c])).toBeUndefined();
  expect(Object.values(savedLevels.get())).toEqual([a, b]);
});
