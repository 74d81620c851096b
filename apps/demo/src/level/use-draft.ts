import { useState } from 'react';
import { loadDraft, OWN_DRAFT, saveDraft } from '../storage/level-drafts';
import { preferences } from '../storage/preferences';
import { EXAMPLE_LEVEL, isTextOf, writeLevel } from './level-text';

/** The text in the editor: the person's own, or a copy of someone else's level. */
export interface Draft {
  text: string;
  isCopy: boolean;
  /** Whether there is both a draft of their own and a copy to choose between. */
  canSwap: boolean;
  edit(text: string): void;
  swap(): void;
  /** Has the editor open with this draft while that level is played. */
  attachTo(level: string): void;
}

function textOf(name: string): string {
  return loadDraft(name) ?? (name === OWN_DRAFT ? EXAMPLE_LEVEL : writeLevel(name));
}

function findDraftOf(level: string | undefined): string {
  if (!level) return OWN_DRAFT;
  const { editing } = preferences.get();
  if (editing?.[0] === level) return editing[1];
  return isTextOf(level, textOf(OWN_DRAFT)) ? OWN_DRAFT : level;
}

/** @param level The code of the level that is being played, if one is. */
export function useDraft(level: string | undefined): Draft {
  const [first] = useState(() => findDraftOf(level));
  const [{ name, text }, setDraft] = useState(() => ({ name: first, text: textOf(first) }));
  const attachTo = (code: string): void => preferences.set('editing', [code, name]);

  return {
    text,
    isCopy: name !== OWN_DRAFT,
    canSwap: first !== OWN_DRAFT,
    edit(next) {
      setDraft({ name, text: next });
      saveDraft(name, next);
      // Once edited, a draft can no longer be known by the level that it makes.
      if (level && name === first) attachTo(level);
    },
    swap() {
      const other = name === OWN_DRAFT ? first : OWN_DRAFT;
      setDraft({ name: other, text: textOf(other) });
    },
    attachTo,
  };
}
