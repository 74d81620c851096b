import { useEffect, useMemo, type ReactElement } from 'react';
import { savedLevels, type SavedLevel } from '../../editor/my-levels/saved-levels';
import { migrateOldDrafts } from '../../editor/my-levels/migrate-old-drafts';
import { isDraftPlayable } from '../../editor/validation/find-issues';
import { draftToSetup } from '../../editor/setup/draft-to-setup';
import { EDITOR_WORDS } from '../../editor/words/editor-words';
import type { Setup } from '../../rules/setup';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';

/** Lists the playable levels in My levels. It renders nothing if there are none. */
export function LevelPicker({ onPick }: { onPick: (setup: Setup) => void }): ReactElement | null {
  const words = useWords(ONLINE_WORDS);
  const { levelName } = useWords(EDITOR_WORDS);
  useEffect(() => void migrateOldDrafts(levelName), [levelName]);
  const entries = savedLevels.useEntries();
  const playable = useMemo(
    () => (Object.values(entries) as SavedLevel[]).filter(({ draft }) => isDraftPlayable(draft)),
    [entries],
  );
  if (!playable.length) return null;

  function pick({ draft, name }: SavedLevel): void {
    onPick(draftToSetup(draft, name));
  }

  return (
    <label className="text-field">
      {words.myLevels}
      <select value="" onChange={({ target }) => pick(playable[Number(target.value)]!)}>
        <option value="" disabled>
          {words.chooseLevel}
        </option>
        {playable.map(({ name }, place) => (
          <option key={place} value={place}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
