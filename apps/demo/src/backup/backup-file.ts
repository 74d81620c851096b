import { migrateOldDrafts } from '../editor/my-levels/migrate-old-drafts';
import { EDITOR_WORDS } from '../editor/words/editor-words';
import { localToday } from '../rules/daily';
import { isObject } from '../storage/safe-storage';
import type { Language } from '../words/use-words';
import { BACKED_UP_STORES } from './merge-stores';

const FORMAT = 'snake-demo-backup';
const VERSION = 1;
/** Browsers store about five million characters for a site, at up to three bytes each. */
const MAX_FILE_BYTES = 20_000_000;

export type LoadResult =
  | { changed: number; damaged: number }
  | { error: 'not-a-backup' | 'newer' | 'too-large' | 'no-room' };

/** All of the player's data as one JSON file. */
export function createBackupFile(language: Language): File {
  // Drafts from early releases become levels first, so that the file has them.
  migrateOldDrafts(EDITOR_WORDS[language].levelName);
  const stores = Object.fromEntries(BACKED_UP_STORES.map(({ name, get }) => [name, get()]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, stores });
  return new File([text], `snake-data-${localToday()}.json`, { type: 'application/json' });
}

/** Merges a backup file into the player's data. Damaged entries are skipped and counted. */
export async function loadBackupFile(file: File): Promise<LoadResult> {
  if (file.size > MAX_FILE_BYTES) return { error: 'too-large' };
  const backup: unknown = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (!isObject(backup) || backup.format !== FORMAT) return { error: 'not-a-backup' };
  const { version, stores } = backup;
  if (typeof version === 'number' && version > VERSION) return { error: 'newer' };
  if (version !== VERSION || !isObject(stores)) return { error: 'not-a-backup' };

  const total = { changed: 0, damaged: 0 };
  for (const { name, merge } of BACKED_UP_STORES) {
    const entries = stores[name] ?? {};
    if (!isObject(entries)) {
      total.damaged++;
      continue;
    }
    const { changed, damaged, isSaved } = merge(entries);
    if (!isSaved) return { error: 'no-room' };
    total.changed += changed;
    total.damaged += damaged;
  }
  return total;
}
