// Before there were named levels, the editor kept one text of the person's own among the
// preferences, and the texts of other people's levels that they had changed.
import { preferences } from '../../storage/preferences';
import { createPersistedStore } from '../../storage/persisted-store';
import { emptyDraft } from '../draft/draft';
import { MAX_TEXT } from '../draft/limits';
import { isPlayable } from '../review/findings';
import { toSetup } from '../review/to-setup';
import { readText } from '../text/read-text';
import { findFreeName, levels } from './levels';

const copies = createPersistedStore<Record<string, string>>(
  'copies',
  (text) => typeof text === 'string',
);

function hash(text: string): number {
  return [...text].reduce(
    (sum, character) => (Math.imul(sum, 31) + character.codePointAt(0)!) >>> 0,
    0,
  );
}

/** Returns the level's id once it is safely stored, so that the old text can go. */
function adopt(text: string, name: (number: number) => string, code?: string): string | undefined {
  const draft = readText(emptyDraft({ cols: 2, rows: 2 }), text.slice(0, MAX_TEXT));
  code ??= isPlayable(draft) ? toSetup(draft).level : undefined;

  // The id comes from the text, so that two tabs make one level of it.
  const id = `old-${hash(text)}`;
  const level = levels.get()[id] ?? { name: findFreeName(name), draft, code };
  if (levels.addAll({ [id]: level })) return id;
  // It can still be opened and exported, while the page lasts.
  levels.set(id, level);
}

/** Makes levels of the old texts, with the person's own as the first. Returns the id of that one. */
export function migrateDrafts(name: (number: number) => string): string | undefined {
  const { levelDraft, editing } = preferences.get();
  const played = editing?.[1] === 'own' ? editing[0] : undefined;
  const own = levelDraft?.trim() ? adopt(levelDraft, name, played) : undefined;
  if (own) {
    preferences.set('levelDraft', undefined);
    preferences.set('editing', undefined);
  }
  for (const [code, text] of Object.entries(copies.get())) {
    if (adopt(text!, name, code)) copies.set(code, undefined);
  }
  return own;
}
