// Before there were named levels, the editor kept one text of the person's own among the
// preferences, and the texts of other people's levels that they had changed.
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

/** Returns the level's id once it is safely stored, so that the old text can go. */
function saveAsLevel(
  text: string,
  name: (number: number) => string,
  code?: string,
): string | undefined {
  const draft = applyText(emptyDraft({ cols: 2, rows: 2 }), text.slice(0, MAX_TEXT_LENGTH));
  code ??= isDraftPlayable(draft) ? draftToSetup(draft).level : undefined;

  // The id comes from the text, so that two tabs make one level of it.
  const id = `old-${hash(text)}`;
  const level = savedLevels.get()[id] ?? { name: findUnusedName(name), draft, code };
  if (savedLevels.addAll({ [id]: level })) return id;
  // It can still be opened and exported, while the page lasts.
  savedLevels.set(id, level);
}

/** Makes levels of the old texts, with the person's own as the first. Returns the id of that one. */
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
