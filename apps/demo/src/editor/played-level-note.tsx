import type { ReactElement } from 'react';
import { useWords } from '../words/use-words';
import { openAlternative, useEditorStore } from './my-levels/editor-store';
import { EDITOR_WORDS } from './words/editor-words';

/** Says how the open level relates to the one being played, and offers the other version. */
export function PlayedLevelNote(): ReactElement | false {
  const words = useWords(EDITOR_WORDS);
  const { isCopy, alternative } = useEditorStore();
  if (!alternative) return isCopy && <p className="editor-note">{words.copyNote}</p>;
  const name = alternative.level.name.trim() || words.unnamed;
  return (
    <p className="editor-note">
      <span>{alternative.isPlayed ? words.notThePlayedLevel : words.hasEditedVersion(name)}</span>
      <button className="button" data-once onClick={openAlternative}>
        {alternative.isPlayed ? words.openPlayedLevel : words.openEditedVersion}
      </button>
    </p>
  );
}
