import { preferences } from './preferences';
import { createShelf } from './shelf';

/** The name of the person's own draft. A copy of another level has that level's code for a name. */
export const OWN_DRAFT = 'own';

/** A longer text is no level, and would crowd the records out of storage. */
const MAX_DRAFT = 300_000;
const MAX_COPIES = 10;

const copies = createShelf<Record<string, string>>('copies', (text) => typeof text === 'string');

export function loadDraft(name: string): string | undefined {
  return name === OWN_DRAFT ? preferences.get().levelDraft : copies.get()[name];
}

export function saveDraft(name: string, text: string): void {
  if (text.length > MAX_DRAFT) return;
  if (name === OWN_DRAFT) return preferences.set('levelDraft', text);
  copies.set(name, text);
  for (const old of Object.keys(copies.get()).slice(0, -MAX_COPIES)) copies.set(old, undefined);
}
