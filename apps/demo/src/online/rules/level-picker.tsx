import { useEffect, useMemo, type ReactElement } from 'react';
import { levels, type Level } from '../../editor/library/levels';
import { migrateDrafts } from '../../editor/library/migrate';
import { isPlayable } from '../../editor/review/findings';
import { toSetup } from '../../editor/review/to-setup';
import { EDITOR_WORDS } from '../../editor/words/editor-words';
import type { Setup } from '../../rules/setup';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';

/** The levels that this person has drawn, if any can be played. */
export function LevelPicker({ onPick }: { onPick: (setup: Setup) => void }): ReactElement | null {
  const words = useWords(ONLINE_WORDS);
  const { levelName } = useWords(EDITOR_WORDS);
  useEffect(() => void migrateDrafts(levelName), [levelName]);
  const entries = levels.useEntries();
  const playable = useMemo(
    () => (Object.values(entries) as Level[]).filter(({ draft }) => isPlayable(draft)),
    [entries],
  );
  if (!playable.length) return null;

  function pick({ draft, name }: Level): void {
    onPick(toSetup(draft, name));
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
