// The first release stored the player's one level as text in the preferences, and edited copies of
// other people's levels under "copies". This module moves both into "My levels".
import { preferences } from '../../storage/preferences';
import { createPersistedStore } from '../../storage/persisted-store';
import { emptyDraft } from '../draft/draft';
import { MAX_TEXT_LENGTH } from '../draft/limits';
import { isDraftPlayable } from '../validation/find-issues';
import { draftToSetup } from '../setup/draft-to-setup';
import { applyText } from '../text/apply-text';
import { findUnusedName, savedLevels } from './saved-levels';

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

/** Returns the new level's id, or `undefined` if storage is full and the old text must be kept. */
function saveAsLevel(
  text: string,
  name: (number: number) => string,
  code?: string,
): string | undefined {
  const draft = applyText(emptyDraft({ cols: 2, rows: 2 }), text.slice(0, MAX_TEXT_LENGTH));
  code ??= isDraftPlayable(draft) ? draftToSetup(draft).level : undefined;

  // The id is a hash of the text, so that two tabs that migrate at once create only one level.
  const id = `old-${hash(text)}`;
  const level = savedLevels.get()[id] ?? { name: findUnusedName(name), draft, code };
  if (savedLevels.addAll({ [id]: level })) return id;
  // Storage is full. Keep the level in memory, so that it can still be opened and exported.
  savedLevels.set(id, level);
}

/** Saves the old texts as levels. Returns the id of the player's own level, if there was one. */
export function migrateOldDrafts(name: (number: number) => string): string | undefined {
  const { levelDraft, editing } = preferences.get();
  const played = editing?.[1] === 'own' ? editing[0] : undefined;
  const own = levelDraft?.trim() ? saveAsLevel(levelDraft, name, played) : undefined;
  if (own) {
    preferences.set('levelDraft', undefined);
    preferences.set('editing', undefined);
  }
  for (const [code, text] of Object.entries(copies.get())) {
    if (saveAsLevel(text!, name, code)) copies.set(code, undefined);
  }
  return own;
}
